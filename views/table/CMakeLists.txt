add_library(views_table STATIC
    game_screen.cpp
    game_screen_pacing.cpp
    game_ui.h
    tips.cpp
)
target_link_libraries(views_table PUBLIC views_shell)
