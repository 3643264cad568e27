find_package(Qt6 REQUIRED COMPONENTS Concurrent)

add_library(model_session STATIC
    clock.cpp
    coach.cpp
    controller.cpp
    frame_timer.cpp
    help_ledger.cpp
    review_runner.cpp
    session.cpp
    tutor.cpp
)
target_link_libraries(model_session PUBLIC model_core PRIVATE Qt6::Concurrent)
