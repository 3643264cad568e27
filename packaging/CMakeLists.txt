include(GNUInstallDirs)

set(programs pixel-parlour pixel-parlour-cli)

add_executable(draw_icon draw_icon.cpp)
target_link_libraries(draw_icon PRIVATE views_style)
parlour_precompile(widgets draw_icon)
set_target_properties(draw_icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(icons ALL)

# parlour_icon(PIXELS|scalable FILE) draws FILE in this folder of the build.
function(parlour_icon side file)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/${file})
    add_custom_command(OUTPUT ${icon} COMMAND draw_icon ${side} ${icon} DEPENDS draw_icon VERBATIM)
    target_sources(icons PRIVATE ${icon})
endfunction()

# Has the installation copy Qt beside the programs. The arguments are those of Qt's own function,
# which is called directly because the scripts that wrap it changed their arguments after 6.4.
function(parlour_deploy_qt)
    list(JOIN ARGN " " arguments)
    install(CODE "include(\"${QT_DEPLOY_SUPPORT}\")\nqt6_deploy_runtime_dependencies(${arguments})")
endfunction()

if(WIN32)
    include(windows.cmake)
elseif(APPLE)
    include(macos.cmake)
else()
    include(linux.cmake)
endif()
