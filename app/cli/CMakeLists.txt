add_library(app_cli STATIC
    batch.cpp
    commands.cpp
    output.cpp
    tool.cpp
)
target_link_libraries(app_cli PUBLIC app_launch app_platform)
parlour_precompile(core app_cli)
