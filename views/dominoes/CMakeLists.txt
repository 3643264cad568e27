add_library(views_dominoes STATIC
    chooser.cpp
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
target_link_libraries(views_dominoes PUBLIC model_dominoes views_common)
