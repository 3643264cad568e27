add_library(views_golf STATIC
    board_painter.cpp
    card_art.cpp
    cascade.cpp
    hint.cpp
    layout.cpp
    narrator.cpp
    result_layer.cpp
    review_layer.cpp
    review_panel.cpp
    setup_dialog.cpp
    status_panel.cpp
    table_layer.cpp
    ui.cpp
    words.cpp
)
target_link_libraries(views_golf PUBLIC model_golf views_table)
