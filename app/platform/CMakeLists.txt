# What both programs need. It keeps to Qt Core, as the tool does.
add_library(app_platform STATIC)
target_link_libraries(app_platform PUBLIC Qt6::Core)

# What only the game needs.
add_library(app_platform_desktop STATIC key_tables.cpp)
target_link_libraries(app_platform_desktop PUBLIC app_platform)

if(WIN32)
    target_sources(app_platform PRIVATE system_windows.cpp)
    target_sources(app_platform_desktop PRIVATE termination_windows.cpp)
else()
    target_sources(app_platform PRIVATE system_posix.cpp)
    target_sources(app_platform_desktop PRIVATE termination_posix.cpp)
endif()

if(WIN32 OR APPLE)
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    target_sources(app_platform_desktop PRIVATE audio_stream_qt.cpp wake_lock_none.cpp)
    target_link_libraries(app_platform_desktop PRIVATE Qt6::Multimedia)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_package(PkgConfig REQUIRED)
    # Only the headers are needed here: the library is loaded for the first sound.
    pkg_check_modules(PulseAudio REQUIRED libpulse-simple)
    target_include_directories(app_platform_desktop SYSTEM PRIVATE ${PulseAudio_INCLUDE_DIRS})
    target_sources(app_platform_desktop PRIVATE audio_stream_pulse.cpp wake_lock_dbus.cpp)
    target_link_libraries(app_platform_desktop PRIVATE Qt6::DBus)
endif()
