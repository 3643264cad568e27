add_library(parlour_art STATIC)
target_link_libraries(parlour_art PRIVATE Qt6::Core)
file(GLOB art CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.txt)
qt_add_resources(parlour_art art PREFIX / FILES ${art})
