parlour_tests(app_launch board reading tool)
add_dependencies(tool_test pixel-parlour-cli)

add_subdirectory(../fuzz ${PROJECT_BINARY_DIR}/tests/fuzz)
