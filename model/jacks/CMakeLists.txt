add_library(model_jacks STATIC
    earlier_play.cpp
    flight.cpp
    game.cpp
    kind.cpp
    move.cpp
    pace.cpp
    players.cpp
    pointer_path.cpp
    route.cpp
    rules.cpp
    rules/errand.cpp
    rules/verdict.cpp
    score.cpp
    setup.cpp
    steering.cpp
    throws/deal.cpp
    tool.cpp
)
target_link_libraries(model_jacks PUBLIC model_session)
