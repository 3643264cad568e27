target_sources(parlour_model PRIVATE
    board.cpp
    card.cpp
    game.cpp
    players.cpp
    rules.cpp
)
