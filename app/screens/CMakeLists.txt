foreach(game ${PARLOUR_GAMES})
    string(APPEND UI_INCLUDES "#include \"views/${game}/ui.h\"\n")
    string(APPEND GAME_UIS "&${game}::gameUi(), ")
endforeach()
configure_file(game_uis.cpp.in game_uis.cpp @ONLY)

add_library(app_screens STATIC
    about_dialog.cpp
    deal_prompt.cpp
    home_screen.cpp
    preferences_page.cpp
    rules_page.cpp
    today/calendar_page.cpp
    today/daily_words.cpp
    today/day_panel.cpp
    today/occasion_news.cpp
    today/today_strip.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/game_uis.cpp
)
target_link_libraries(app_screens PUBLIC app_launch app_sound app_storage parlour_views)
parlour_precompile(widgets app_screens)
