# These drive the real program on a private X server. pyatspi belongs to the system's Python.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(NOT SYSTEM_PYTHON)
    return()
endif()

foreach(name layouts puzzle reader sound_server)
    add_test(NAME access/${name}
        COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(access/${name} PROPERTIES SKIP_RETURN_CODE 77
        ENVIRONMENT "PARLOUR_PROGRAM=$<TARGET_FILE:pixel-parlour>;LC_ALL=C.UTF-8")
    if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
        set_tests_properties(access/${name} PROPERTIES DISABLED ON) # no screen reader can see this Qt
    endif()
endforeach()
