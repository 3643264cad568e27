add_library(model_jacks STATIC
    game.cpp
    kind.cpp
    move.cpp
    pace.cpp
    players.cpp
    route.cpp
    rules.cpp
    score.cpp
    setup.cpp
    tool.cpp
)
target_link_libraries(model_jacks PUBLIC model_session)
