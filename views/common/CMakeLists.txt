find_package(Qt6 REQUIRED COMPONENTS Concurrent)

add_library(views_common STATIC
    accessible_element.cpp
    accessible_table.cpp
    art_file.cpp
    chrome.cpp
    clock.cpp
    confetti.cpp
    cue.h
    game_screen.cpp
    game_screen_pacing.cpp
    keyboard.cpp
    outline.cpp
    piece.cpp
    pixel_font.cpp
    preferences.h
    screen.cpp
    shapes.cpp
    sprite.cpp
    stage.cpp
    still_item.cpp
    table_kind.h
    table_view.cpp
    targets.cpp
    theme.cpp
    tips.cpp
)
target_link_libraries(views_common PUBLIC model_core parlour_art Qt6::Widgets PRIVATE Qt6::Concurrent)
