add_library(views_golf STATIC
    card_art.cpp
    kind.cpp
    layout.cpp
    screen.cpp
)
target_link_libraries(views_golf PUBLIC model_golf views_common)
