add_library(views_shell STATIC
    accessible_element.cpp
    accessible_screen.cpp
    caption_layer.cpp
    chrome.cpp
    command_list.cpp
    layer.cpp
    layer_stack.cpp
    message_layer.cpp
    question_layer.cpp
    screen.cpp
    screen_input.cpp
    screen_view.cpp
    standard_commands.cpp
)
target_link_libraries(views_shell PUBLIC model_session views_stage)
