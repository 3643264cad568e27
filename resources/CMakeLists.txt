add_library(parlour_art STATIC)
target_link_libraries(parlour_art PRIVATE Qt6::Core)
file(GLOB art CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.txt)
qt_add_resources(parlour_art art PREFIX / FILES ${art})

# Apart from the art, because the tool needs them too.
add_library(parlour_courses STATIC)
target_link_libraries(parlour_courses PRIVATE Qt6::Core)
qt_add_resources(parlour_courses courses PREFIX / FILES courses.txt)
