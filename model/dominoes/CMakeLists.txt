add_library(model_dominoes STATIC
    choices.cpp
    deal.cpp
    game.cpp
    kind.cpp
    medals/chronicler.cpp
    line.cpp
    move.cpp
    players/advice.cpp
    players/club.cpp
    players/expert.cpp
    players/guesser.cpp
    players/instinct.cpp
    players/players.cpp
    players/prospects.cpp
    players/review.cpp
    players/reviewer.cpp
    players/traits.cpp
    rules.cpp
    setup.cpp
    tally.cpp
    tile.cpp
    tool.cpp
    variants/house_rules.cpp
    verdict.cpp
    viewpoint.cpp
)
target_link_libraries(model_dominoes PUBLIC model_session)
