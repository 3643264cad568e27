add_library(app_window STATIC
    dialogs.cpp
    file_actions.cpp
    main_window.cpp
    main_window_games.cpp
    menus.cpp
    notice_bar.cpp
    preferences_dialog.cpp
)
target_link_libraries(app_window PUBLIC app_launch app_screens app_sound)
parlour_precompile(widgets app_window)
