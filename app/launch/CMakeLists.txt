add_library(app_launch STATIC
    command_line.cpp
    identity.cpp
    language_control.cpp
    languages.cpp
    launch_options.cpp
)
target_link_libraries(app_launch PUBLIC app_catalog parlour_translations)
target_compile_definitions(app_launch PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
parlour_precompile(core app_launch)
