add_library(views_shell STATIC
    accessible_element.cpp
    accessible_screen.cpp
    chrome.cpp
    screen.cpp
    screen_view.cpp
)
target_link_libraries(views_shell PUBLIC model_session views_stage)
