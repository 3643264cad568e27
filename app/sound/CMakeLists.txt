add_library(app_sound STATIC
    sound_control.cpp
    speaker.cpp
    synth.cpp
    tunes.cpp
)
target_link_libraries(app_sound PUBLIC model_core app_platform_desktop)
parlour_precompile(core app_sound)
