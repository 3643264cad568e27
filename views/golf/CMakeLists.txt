add_library(views_golf STATIC
    board/board_painter.cpp
    board/layout.cpp
    board/marks_painter.cpp
    board/ribbon.cpp
    board/status_panel.cpp
    board/tally.cpp
    card_art.cpp
    cascade.cpp
    course/course_layer.cpp
    course/course_map.cpp
    course/course_panels.cpp
    course/course_words.cpp
    course/scenery.cpp
    course/terrain.cpp
    hint.cpp
    narrator.cpp
    result_layer.cpp
    rule_pages.cpp
    scorecard.cpp
    setup/chooser.cpp
    setup/pictures.cpp
    table_layer.cpp
    table_style.cpp
    ui.cpp
    words.cpp
)
target_link_libraries(views_golf PUBLIC model_golf views_table)
