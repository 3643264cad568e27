add_library(views_stage STATIC
    animator.cpp
    counter.cpp
    journey.cpp
    outline.cpp
    piece.cpp
    scene_items.cpp
    stacking.cpp
    stage.cpp
    still_item.cpp
)
target_link_libraries(views_stage PUBLIC model_session views_input views_style)
