add_library(app_library STATIC
    game_library.cpp
)
target_link_libraries(app_library PUBLIC app_storage)
parlour_precompile(core app_library)
