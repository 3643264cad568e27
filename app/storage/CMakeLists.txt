add_library(app_storage STATIC
    archive.cpp
    backup.cpp
    database.cpp
    diary.cpp
    disk_queue.cpp
    disk_worker.cpp
    files.cpp
    history.cpp
    history_entry.cpp
    history_file.cpp
    interrupted_game.cpp
    saved_game.cpp
    settings_file.cpp
    storage.cpp
    tables/columns.cpp
    tables/figures.cpp
    tables/history_rows.cpp
    tables/listing.cpp
    tables/notes.cpp
    tables/salvage.cpp
    tables/schema.cpp
)
target_link_libraries(app_storage PUBLIC app_catalog app_platform Qt6::Sql)
parlour_precompile(core app_storage)
