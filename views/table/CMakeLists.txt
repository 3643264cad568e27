add_library(views_table STATIC
    game_screen.cpp
    game_ui.h
    playback.cpp
    result_layer.cpp
    table_layer.cpp
    tip_layer.cpp
)
target_link_libraries(views_table PUBLIC views_shell)
