add_library(views_jacks STATIC
    art.cpp
    effects.cpp
    fountain.cpp
    hand_input.cpp
    layout.cpp
    narrator.cpp
    panels.cpp
    prompt_layers.cpp
    room.cpp
    rule_pages.cpp
    rule_pages/fancies.cpp
    rule_pages/patch.cpp
    setup/chooser.cpp
    setup/pictures.cpp
    table_layer.cpp
    ui.cpp
    words.cpp
    words/report.cpp
)
target_link_libraries(views_jacks PUBLIC model_jacks views_table)
