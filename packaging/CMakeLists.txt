include(GNUInstallDirs)

# An installed program still finds a Qt that is outside the system's library path.
set(programs pixel-parlour pixel-parlour-cli)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

list(JOIN PARLOUR_GAMES ", " GAME_LIST)
foreach(program ${programs})
    configure_file(man/${program}.6.in ${program}.6 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES pixel-parlour.desktop DESTINATION ${share}/applications)
install(FILES invalid.example.pixel_parlour.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES pixel-parlour.mime.xml DESTINATION ${share}/mime/packages RENAME pixel-parlour.xml)

add_executable(draw_icon draw_icon.cpp)
target_link_libraries(draw_icon PRIVATE views_common)
set_target_properties(draw_icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(side 16 22 24 32 48 64 128 256 scalable)
    if(side STREQUAL scalable)
        set(icon scalable/apps/pixel-parlour.svg)
    else()
        set(icon ${side}x${side}/apps/pixel-parlour.png)
    endif()
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/hicolor/${icon})
    add_custom_command(OUTPUT ${icon} COMMAND draw_icon ${side} ${icon} DEPENDS draw_icon VERBATIM)
    list(APPEND icons ${icon})
endforeach()
add_custom_target(icons ALL DEPENDS ${icons})
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/hicolor DESTINATION ${share}/icons)
