add_library(model_golf STATIC
    board.cpp
    board_text.cpp
    card.cpp
    game.cpp
    players.cpp
    rules.cpp
)
target_link_libraries(model_golf PUBLIC model_core)
