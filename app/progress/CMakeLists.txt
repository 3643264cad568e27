add_library(app_progress STATIC
    accuracy.cpp
    controls.cpp
    games_layer.cpp
    medals.cpp
    past_game_row.cpp
    players_layer.cpp
    progress_screen.cpp
    result_news.cpp
    results_layer.cpp
    scribe.cpp
    scroll_bar.cpp
    section_layer.cpp
    shelf_layer.cpp
    trend.cpp
    trend_chart.cpp
)
target_link_libraries(app_progress PUBLIC app_screens)
parlour_precompile(widgets app_progress)
