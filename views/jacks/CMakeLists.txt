add_library(views_jacks STATIC
    announcer.cpp
    art.cpp
    effects.cpp
    flight.cpp
    layout.cpp
    narration.cpp
    panels.cpp
    pointer_path.cpp
    room.cpp
    screen.cpp
    screen_compose.cpp
    setup_dialog.cpp
    steering.cpp
    ui.cpp
)
target_link_libraries(views_jacks PUBLIC model_jacks views_table)
