foreach(game ${PARLOUR_GAMES})
    string(APPEND GAME_INCLUDES "#include \"model/${game}/kind.h\"\n")
    string(APPEND GAME_KINDS "&${game}::gameKind(), ")
    string(APPEND GAME_TOOLS "&${game}::gameTool(), ")
endforeach()
configure_file(catalog_games.cpp.in catalog_games.cpp @ONLY)

add_library(app_catalog STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/catalog_games.cpp
    catalog.cpp
    load.cpp
)
target_link_libraries(app_catalog PUBLIC parlour_model)
parlour_precompile(core app_catalog)
