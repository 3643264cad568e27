foreach(game ${PARLOUR_GAMES})
    string(APPEND UI_INCLUDES "#include \"views/${game}/ui.h\"\n")
    string(APPEND GAME_UIS "&${game}::gameUi(), ")
endforeach()
configure_file(game_uis.cpp.in game_uis.cpp @ONLY)

add_library(app_screens STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/game_uis.cpp
    help_dialogs.cpp
    home_screen.cpp
    preferences_dialog.cpp
    statistics_panels.cpp
    statistics_screen.cpp
)
target_link_libraries(app_screens PUBLIC app_launch app_sound app_storage parlour_views)
parlour_precompile(widgets app_screens)
