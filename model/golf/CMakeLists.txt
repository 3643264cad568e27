add_library(model_golf STATIC
    assistant.cpp
    board.cpp
    board_line.cpp
    board_text.cpp
    card.cpp
    coach/analyst.cpp
    coach/judgement.cpp
    coach/point.cpp
    coach/remarks.cpp
    courses/course.cpp
    courses/course_file.cpp
    deals.cpp
    game.cpp
    kind.cpp
    medals/chronicler.cpp
    players/caddie.cpp
    players/forecast.cpp
    players/grid.cpp
    players/plans.cpp
    players/players.cpp
    players/solver.cpp
    players/stock_model.cpp
    rules.cpp
    setup.cpp
    tool.cpp
)
target_link_libraries(model_golf PUBLIC model_session parlour_courses)
