# These drive the real program on a private X server. pyatspi belongs to the system's Python.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(NOT SYSTEM_PYTHON)
    return()
endif()

foreach(name layouts logout puzzle reader sound_server)
    add_test(NAME access/${name}
        COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(access/${name} PROPERTIES SKIP_RETURN_CODE 77
        ENVIRONMENT "PARLOUR_PROGRAM=$<TARGET_FILE:pixel-parlour>;LC_ALL=C.UTF-8")
endforeach()
if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
    # No screen reader can see this Qt.
    set_tests_properties(access/layouts access/puzzle access/reader PROPERTIES DISABLED ON)
endif()

# The stream that Windows and macOS use, which the linker takes in place of the library's own.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_executable(qt_sound_player
        qt_sound_player.cpp ${PROJECT_SOURCE_DIR}/app/platform/audio_stream_qt.cpp)
    target_link_libraries(qt_sound_player PRIVATE app_sound Qt6::Multimedia)
    set_target_properties(qt_sound_player PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    set_property(TEST access/sound_server APPEND PROPERTY
        ENVIRONMENT PARLOUR_QT_SOUND_PLAYER=$<TARGET_FILE:qt_sound_player>)
endif()
