add_library(parlour_views STATIC)
target_link_libraries(parlour_views PUBLIC parlour_model parlour_art Qt6::Widgets)
foreach(folder common ${PARLOUR_GAMES})
    add_subdirectory(${folder})
endforeach()
# Or moc would miss a game that has just joined the catalog.
set_target_properties(parlour_views PROPERTIES
    AUTOGEN_TARGET_DEPENDS ${PROJECT_SOURCE_DIR}/CMakeLists.txt)
