add_library(views_input STATIC
    command.cpp
    double_click_filter.cpp
    keyboard.cpp
    pointer.cpp
    targets.cpp
)
target_link_libraries(views_input PUBLIC Qt6::Widgets)
