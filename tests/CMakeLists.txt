find_package(Qt6 REQUIRED COMPONENTS DBus Test)

# Without the two folders that it defines for QFINDTESTDATA, which differ from test to test and so
# would spoil the precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
add_library(precompiled_widgets_test OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled_widgets_test PRIVATE Qt6::Widgets Qt6::Test)
target_precompile_headers(precompiled_widgets_test PRIVATE ${widget_headers} <QTest> <future>)
set_target_properties(precompiled_widgets_test PROPERTIES AUTOMOC OFF)

add_library(parlour_test_clock STATIC support/manual_clock.cpp)
target_link_libraries(parlour_test_clock PUBLIC model_session)
parlour_precompile(core parlour_test_clock)

add_library(parlour_test_support STATIC support/parlour.cpp)
target_link_libraries(parlour_test_support PUBLIC app_window parlour_test_clock Qt6::Test)
parlour_precompile(widgets_test parlour_test_support)

# parlour_tests(LIBRARY PATH...) builds each PATH_test.cpp. The tests see no display, no sound
# server and none of the player's files.
function(parlour_tests library)
    foreach(path ${ARGN})
        string(REPLACE / _ name ${path}_test)
        add_executable(${name} ${path}_test.cpp)
        target_link_libraries(${name} PRIVATE ${library} Qt6::Test)
        if(library MATCHES parlour_test_support)
            parlour_precompile(widgets_test ${name})
        else()
            parlour_precompile(core ${name})
        endif()
        # moc's file for the program is empty, since a test includes its own output.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        # A test's own code takes longer to optimise than to run.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_compile_definitions(${name} PRIVATE
            PARLOUR_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
            PARLOUR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
        add_test(NAME ${path} COMMAND ${name})
        set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
        set_property(TEST ${path} PROPERTY ENVIRONMENT
            QT_QPA_PLATFORM=offscreen PULSE_SERVER=unix:${home}/no-server LC_ALL=C.UTF-8 LANGUAGE=
            XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
    endforeach()
endfunction()

parlour_tests(app_launch
    app/launch_options
    model/contract
    model/dominoes
    model/dominoes_coach
    model/dominoes_house
    model/dominoes_players
    model/golf
    model/golf_coach
    model/golf_courses
    model/golf_thinking
    model/jacks
    model/occasion
)
parlour_tests("app_library;parlour_test_clock"
    app/library
    model/dominoes_viewpoint
    model/jacks_fancies
    model/jacks_hand
    model/session
)
parlour_tests(parlour_test_support
    app/coach
    app/files
    app/medals
    app/monkey
    app/navigator
    app/preferences
    app/progress
    app/replay
    app/sound
    app/today
    app/window
    app/window_faults
    views/chooser
    views/common
    views/dominoes
    views/dominoes_art
    views/dominoes_coach
    views/dominoes_house
    views/dominoes_line
    views/dominoes_match
    views/dominoes_seats
    views/dominoes_turn
    views/golf
    views/golf_courses
    views/golf_help
    views/golf_table
    views/jacks
    views/jacks_steering
    views/jacks_words
    views/jacks_table
    views/layers
    views/looks
    views/motion
)
get_test_property(views/looks ENVIRONMENT environment)
foreach(scale 1.25 1.5 2)
    add_test(NAME views/looks@${scale} COMMAND views_looks_test everyPixelIsPaintedAndEven)
    set_property(TEST views/looks@${scale}
        PROPERTY ENVIRONMENT ${environment} QT_SCALE_FACTOR=${scale})
endforeach()
# Screens on which the first window of release 1.0.0 did not fit, and one on which it did.
foreach(screen 1920x1080@2 1366x768@1.5 800x600@1 1920x1080@1)
    string(REGEX MATCH "([0-9]+)x([0-9]+)@(.+)" parts ${screen})
    set(size "\"width\": ${CMAKE_MATCH_1}, \"height\": ${CMAKE_MATCH_2}")
    file(CONFIGURE OUTPUT ${screen}.json CONTENT "{\"screens\": [{${size}}]}")
    add_test(NAME app/window_faults@${screen}
        COMMAND app_window_faults_test theFirstWindowFitsItsScreen)
    set_property(TEST app/window_faults@${screen} PROPERTY ENVIRONMENT ${environment}
        QT_QPA_PLATFORM=offscreen:configfile=${screen}.json QT_SCALE_FACTOR=${CMAKE_MATCH_3})
endforeach()
add_dependencies(app_launch_options_test pixel-parlour)
find_package(SDL2 QUIET)
if(TARGET SDL2::SDL2)
    parlour_tests("parlour_test_support;app_gamepad;SDL2::SDL2;Qt6::DBus" app/gamepad)
endif()
add_subdirectory(access)
add_subdirectory(platform)
add_subdirectory(storage)
add_subdirectory(formats)
add_subdirectory(translations)
add_subdirectory(packaging)
add_subdirectory(bench)
