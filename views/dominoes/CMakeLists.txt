add_library(views_dominoes STATIC
    layout.cpp
    line/ends_painter.cpp
    line/line_layout.cpp
    line/line_path.cpp
    line/line_view.cpp
    line/line_winder.cpp
    narrator.cpp
    replay_layer.cpp
    result_layer.cpp
    seats/characters.cpp
    seats/rack_painter.cpp
    seats/seat_panels.cpp
    setup/presets.cpp
    setup/setup_dialog.cpp
    sheet.cpp
    sheet_layer.cpp
    side_panels.cpp
    table_layer.cpp
    tile_art.cpp
    topple.cpp
    turn/tile_chooser.cpp
    turn/turn_input.cpp
    ui.cpp
    words.cpp
)
target_link_libraries(views_dominoes PUBLIC model_dominoes views_table)
