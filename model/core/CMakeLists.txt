target_sources(parlour_model PRIVATE
    deal_number.cpp
    game.cpp
)
