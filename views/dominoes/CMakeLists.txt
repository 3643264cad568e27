add_library(views_dominoes STATIC
    chooser.cpp
    layout.cpp
    line/line_layout.cpp
    line/line_view.cpp
    line/line_winding.cpp
    narration.cpp
    presets.cpp
    reviewer.cpp
    screen.cpp
    screen_commands.cpp
    screen_hand.cpp
    screen_table.cpp
    seat_panels.cpp
    setup_dialog.cpp
    sheet.cpp
    side_panels.cpp
    tile_art.cpp
    ui.cpp
)
target_link_libraries(views_dominoes PUBLIC model_dominoes views_table)
