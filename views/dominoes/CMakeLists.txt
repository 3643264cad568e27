target_sources(parlour_views PRIVATE
    kind.cpp
    layout.cpp
    line_layout.cpp
    line_view.cpp
    narration.cpp
    screen.cpp
    seat_panels.cpp
    setup_dialog.cpp
    tile_art.cpp
)
