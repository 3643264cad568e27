add_library(app_gamepad STATIC controls.cpp remote.cpp watcher.cpp)
target_link_libraries(app_gamepad PUBLIC views_shell)
parlour_precompile(widgets app_gamepad)

# Only SDL's headers are needed here: the library is loaded when a pad is plugged in.
find_package(SDL2 QUIET)
if(TARGET SDL2::SDL2)
    target_sources(app_gamepad PRIVATE devices_sdl.cpp)
    target_include_directories(app_gamepad SYSTEM PRIVATE
        $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
else()
    message(STATUS "SDL2 was not found, so this build will have no gamepads")
    target_sources(app_gamepad PRIVATE devices_none.cpp)
endif()
