add_library(app_window STATIC
    deal_dialog.cpp
    dialogs.cpp
    file_actions.cpp
    game_launcher.cpp
    main_window.cpp
    menus.cpp
    navigator.cpp
    notice_bar.cpp
    window_commands.cpp
)
target_link_libraries(app_window PUBLIC app_library app_screens)
parlour_precompile(widgets app_window)
