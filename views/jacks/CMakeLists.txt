add_library(views_jacks STATIC
    kind.cpp
    layout.cpp
    narration.cpp
    room.cpp
    screen.cpp
    steering.cpp
)
target_link_libraries(views_jacks PUBLIC model_jacks views_common)
