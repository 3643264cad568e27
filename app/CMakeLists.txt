foreach(game ${PARLOUR_GAMES})
    string(APPEND GAME_INCLUDES "#include \"model/${game}/game.h\"\n")
    string(APPEND GAME_KINDS "&${game}::gameKind(), ")
    string(APPEND TABLE_INCLUDES "#include \"views/${game}/kind.h\"\n")
    string(APPEND TABLE_KINDS "&${game}::tableKind(), ")
endforeach()
configure_file(catalog_games.cpp.in catalog_games.cpp @ONLY)
configure_file(catalog_tables.cpp.in catalog_tables.cpp @ONLY)

# What needs no display.
add_library(parlour_base STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/catalog_games.cpp
    catalog.cpp
    command_line.cpp
    identity.cpp
    languages.cpp
    launch_options.cpp
    load.cpp
)
target_link_libraries(parlour_base PUBLIC parlour_model parlour_translations)
target_compile_definitions(parlour_base PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")

add_library(parlour_app STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/catalog_tables.cpp
    dialogs.cpp
    file_actions.cpp
    help_dialogs.cpp
    home_screen.cpp
    main_window.cpp
    main_window_games.cpp
    menus.cpp
    notice_bar.cpp
    preferences_dialog.cpp
    sound/sound_control.cpp
    sound/speaker.cpp
    sound/synth.cpp
    sound/tunes.cpp
    statistics_panels.cpp
    statistics_screen.cpp
    storage/archive.cpp
    storage/database.cpp
    storage/disk_queue.cpp
    storage/files.cpp
    storage/history.cpp
    storage/known_deals.cpp
    storage/saved_game.cpp
    storage/settings_file.cpp
    storage/storage.cpp
)
target_link_libraries(parlour_app PUBLIC parlour_base parlour_views Qt6::Multimedia Qt6::Sql)

add_subdirectory(gamepad)

add_executable(pixel-parlour main.cpp)
target_link_libraries(pixel-parlour PRIVATE parlour_app parlour_gamepad)

add_executable(pixel-parlour-cli
    cli/batch.cpp
    cli/commands.cpp
    cli/main.cpp
    cli/output.cpp
    cli/tool.cpp
)
target_link_libraries(pixel-parlour-cli PRIVATE parlour_base)

parlour_precompile(core parlour_base pixel-parlour-cli)
parlour_precompile(widgets parlour_app parlour_gamepad pixel-parlour)
