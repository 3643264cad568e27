find_package(Qt6 REQUIRED COMPONENTS Concurrent)

add_library(model_session STATIC
    clock.cpp
    controller.cpp
    frame_timer.cpp
    help_ledger.cpp
    session.cpp
)
target_link_libraries(model_session PUBLIC model_core PRIVATE Qt6::Concurrent)
