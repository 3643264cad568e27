add_library(model_dominoes STATIC
    deal.cpp
    game.cpp
    move.cpp
    players.cpp
    rules.cpp
    setup.cpp
    tile.cpp
)
target_link_libraries(model_dominoes PUBLIC model_core)
