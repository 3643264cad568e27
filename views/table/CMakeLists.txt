add_library(views_table STATIC
    chooser.cpp
    game_screen.cpp
    playback.cpp
    result_layer.cpp
    table_layer.cpp
    tip_layer.cpp
)
target_link_libraries(views_table PUBLIC views_page)
