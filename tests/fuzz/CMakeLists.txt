# Every build compiles the fuzzer's source, so that it is linted. Only ./run links it.
add_library(reader_fuzzer_object OBJECT reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer_object PUBLIC app_launch)

if(PARLOUR_FUZZ)
    add_executable(reader_fuzzer)
    target_link_libraries(reader_fuzzer PRIVATE reader_fuzzer_object)
    target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
    # Only what the fuzzer runs reports its coverage. The rest would slow the monkey for nothing.
    list(TRANSFORM PARLOUR_GAMES PREPEND model_ OUTPUT_VARIABLE games)
    foreach(target reader_fuzzer_object app_catalog model_core ${games})
        target_compile_options(${target} PRIVATE
            -fsanitize-coverage=inline-8bit-counters,indirect-calls,pc-table)
    endforeach()
    # The rules and the solvers are all that takes longer to run than to optimise.
    foreach(target model_core ${games})
        target_compile_options(${target} PRIVATE -O2)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
    # Tracing comparisons helps with the reader, but makes the games' solvers several times slower.
    target_compile_options(model_core PRIVATE -fsanitize-coverage=trace-cmp)
endif()
