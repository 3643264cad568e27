add_library(views_stage STATIC
    confetti.cpp
    outline.cpp
    piece.cpp
    stage.cpp
    still_item.cpp
)
target_link_libraries(views_stage PUBLIC views_input views_style)
