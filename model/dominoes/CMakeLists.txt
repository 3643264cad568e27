add_library(model_dominoes STATIC
    advice.cpp
    club.cpp
    deal.cpp
    expert.cpp
    game.cpp
    guesser.cpp
    line.cpp
    move.cpp
    players.cpp
    review.cpp
    rules.cpp
    setup.cpp
    tile.cpp
)
target_link_libraries(model_dominoes PUBLIC model_core)
