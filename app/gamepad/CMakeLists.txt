add_library(app_gamepad STATIC controls.cpp remote.cpp watcher.cpp)
target_link_libraries(app_gamepad PUBLIC app_platform_desktop views_shell)
parlour_precompile(widgets app_gamepad)

# Only SDL's headers are needed here: the library is loaded when a pad is plugged in.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(SDL2 QUIET)
endif()
if(TARGET SDL2::SDL2)
    target_sources(app_gamepad PRIVATE devices_sdl.cpp)
    target_include_directories(app_gamepad SYSTEM PRIVATE
        $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
else()
    message(STATUS "This build will have no gamepads, which need Linux and SDL2")
    target_sources(app_gamepad PRIVATE devices_none.cpp)
endif()
