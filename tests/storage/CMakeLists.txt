parlour_tests(parlour_test_support
    backup
    counting
    damage
    every_way
    full_disk
    history
    kill
    lines
    long_ladder
    saving
    two_copies
    version_1
)

add_library(faulty_disk OBJECT ../support/faulty_disk.cpp)
target_include_directories(faulty_disk PRIVATE ${PROJECT_SOURCE_DIR})
# SQLite is loaded late, and finds these functions only if they are exported.
target_link_options(faulty_disk INTERFACE LINKER:--export-dynamic)
parlour_tests("parlour_test_support;faulty_disk" busy mending migration)
