add_library(views_golf STATIC
    card_art.cpp
    hint.cpp
    layout.cpp
    result.cpp
    review_panel.cpp
    screen.cpp
    screen_commands.cpp
    screen_review.cpp
    setup_dialog.cpp
    table.cpp
    ui.cpp
    words.cpp
)
target_link_libraries(views_golf PUBLIC model_golf views_table)
