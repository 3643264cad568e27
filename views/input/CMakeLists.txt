add_library(views_input STATIC
    command.cpp
    keyboard.cpp
    pointer.cpp
    targets.cpp
)
target_link_libraries(views_input PUBLIC Qt6::Widgets)
