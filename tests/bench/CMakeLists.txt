# parlour_benchmarks(HEADERS LIBRARIES NAME...) builds each NAME.cpp. HEADERS says which
# precompiled header suits them.
function(parlour_benchmarks headers libraries)
    foreach(name ${ARGN})
        add_executable(${name} ${name}.cpp)
        target_link_libraries(${name} PRIVATE ${libraries})
        parlour_precompile(${headers} ${name})
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endforeach()
endfunction()

parlour_benchmarks(core model_golf golf_bench courses_bench)
target_sources(golf_bench PRIVATE golf_coach_bench.cpp)

parlour_benchmarks(core model_dominoes dominoes_bench dominoes_coach_bench dominoes_learn)
target_sources(dominoes_bench PRIVATE dominoes_rival.cpp)

parlour_benchmarks(core "model_jacks;parlour_test_clock"
    jacks_bench jacks_fancies_bench jacks_players_bench)

parlour_benchmarks(widgets app_window history_bench)
parlour_benchmarks(widgets_test parlour_test_support
    frames_bench jacks_frames_bench saving_bench window_bench)
target_link_libraries(saving_bench PRIVATE faulty_disk)
