parlour_tests(parlour_test_support translations)
target_compile_definitions(translations_test PRIVATE
    PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}" PARLOUR_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
