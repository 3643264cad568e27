# English is listed for its plural forms only: "1 card", "2 cards".
set(languages en de es fr)

# No guesses from similar texts: a changed string starts empty, so that it cannot pass for done.
set(lupdate Qt6::lupdate -I . -locations none -no-obsolete
    -disable-heuristic sametext -disable-heuristic similartext app model views)

foreach(language ${languages})
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/pixel-parlour_${language}.ts)
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/pixel-parlour_${language}.qm)
    add_custom_command(OUTPUT ${binary} DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${source} -qm ${binary})
    list(APPEND binaries ${binary})
    if(NOT language STREQUAL en)
        list(APPEND translated ${source})
    endif()
endforeach()

add_library(parlour_translations STATIC)
target_link_libraries(parlour_translations PRIVATE Qt6::Core)
qt_add_resources(parlour_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${binaries})

add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts translations/pixel-parlour_en.ts
    COMMAND ${lupdate} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
