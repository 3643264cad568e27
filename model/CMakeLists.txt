# Qt Core only, so that no rule can come to depend on a display.
add_library(parlour_model STATIC)
target_link_libraries(parlour_model PUBLIC Qt6::Core)
foreach(folder core ${PARLOUR_GAMES})
    add_subdirectory(${folder})
endforeach()
# Or moc would miss a game that has just joined the catalog.
set_target_properties(parlour_model PROPERTIES
    AUTOGEN_TARGET_DEPENDS ${PROJECT_SOURCE_DIR}/CMakeLists.txt)
