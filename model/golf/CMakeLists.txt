add_library(model_golf STATIC
    board.cpp
    board_text.cpp
    caddie.cpp
    card.cpp
    deals.cpp
    forecast.cpp
    game.cpp
    grid.cpp
    kind.cpp
    players.cpp
    review.cpp
    rules.cpp
    solver.cpp
    stock_model.cpp
)
target_link_libraries(model_golf PUBLIC model_core)
