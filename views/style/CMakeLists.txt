add_library(views_style STATIC
    art_file.cpp
    pixel_font.cpp
    shapes.cpp
    sprite.cpp
    theme.cpp
)
target_link_libraries(views_style PUBLIC model_core parlour_art Qt6::Widgets)
