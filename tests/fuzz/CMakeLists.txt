# Every build compiles the fuzzer's source, so that it is linted. Only ./run links it.
add_library(reader_fuzzer_object OBJECT reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer_object PUBLIC app_launch)

if(PARLOUR_FUZZ)
    add_executable(reader_fuzzer)
    target_link_libraries(reader_fuzzer PRIVATE reader_fuzzer_object)
    target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
