add_library(model_core STATIC
    analyst.h
    assessment.cpp
    cue.h
    deal_number.cpp
    field.cpp
    format/record_reader.cpp
    format/record_text.cpp
    game.cpp
    game_kind.cpp
    game_tool.cpp
    line_of_play.cpp
    occasion/challenge.cpp
    occasion/challenge_text.cpp
    occasion/daily.cpp
    occasion/occasion.cpp
    player_name.cpp
    preferences.h
    record.cpp
    review.cpp
)
# Qt Core only, so that no rule can come to depend on a display.
target_link_libraries(model_core PUBLIC Qt6::Core)
