target_sources(parlour_views PRIVATE
    card_art.cpp
    kind.cpp
    layout.cpp
    screen.cpp
)
