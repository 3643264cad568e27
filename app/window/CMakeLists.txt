add_library(app_window STATIC
    file_actions.cpp
    game_launcher.cpp
    main_window.cpp
    menus.cpp
    navigator.cpp
    notice_bar.cpp
    page_opener.cpp
    theme_palette.cpp
    window_commands.cpp
)
target_link_libraries(app_window PUBLIC app_library app_progress)
parlour_precompile(widgets app_window)
