parlour_icon(256 pixel-parlour.ico)
file(CONFIGURE OUTPUT pixel-parlour.rc
    CONTENT "IDI_ICON1 ICON \"${CMAKE_CURRENT_BINARY_DIR}/pixel-parlour.ico\"\n")
target_sources(pixel-parlour PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pixel-parlour.rc)
add_dependencies(pixel-parlour icons)
set_target_properties(pixel-parlour PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS ${programs})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
parlour_deploy_qt(EXECUTABLE ${CMAKE_INSTALL_BINDIR}/pixel-parlour.exe GENERATE_QT_CONF)
