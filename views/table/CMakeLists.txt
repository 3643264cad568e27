add_library(views_table STATIC
    chooser.cpp
    coach/chance_chart.cpp
    coach/coach_layer.cpp
    coach/coach_panel.cpp
    coach/coach_words.cpp
    coach/tutor_layer.cpp
    game_screen.cpp
    game_ui.cpp
    news.cpp
    occasion/challenge_commands.cpp
    occasion/occasion_words.cpp
    playback.cpp
    result_layer.cpp
    table_layer.cpp
    tip_layer.cpp
)
target_link_libraries(views_table PUBLIC views_page)
