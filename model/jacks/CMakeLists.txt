add_library(model_jacks STATIC
    coach/analyst.cpp
    coach/chance.cpp
    coach/finding.cpp
    coach/remarks.cpp
    earlier_play.cpp
    flight.cpp
    game.cpp
    hand/aim.cpp
    hand/itinerary.cpp
    hand/pointer_path.cpp
    hand/steering.cpp
    kind.cpp
    medals/chronicler.cpp
    move.cpp
    pace.cpp
    players.cpp
    route.cpp
    rules.cpp
    rules/errand.cpp
    rules/verdict.cpp
    score.cpp
    setup.cpp
    throws/deal.cpp
    tool.cpp
)
target_link_libraries(model_jacks PUBLIC model_session)
