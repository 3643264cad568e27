target_sources(parlour_model PRIVATE
    game.cpp
    move.cpp
    players.cpp
    rules.cpp
    setup.cpp
    tile.cpp
)
