add_library(views_page STATIC
    choices.cpp
    form_layout.cpp
    form_page.cpp
    form_painter.cpp
    page.cpp
    text_prompt.cpp
)
target_link_libraries(views_page PUBLIC views_shell)
