set(contents pixel-parlour.app/Contents)
set_target_properties(pixel-parlour PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME "Pixel Parlour"
    MACOSX_BUNDLE_GUI_IDENTIFIER invalid.example.pixel-parlour
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_ICON_FILE pixel-parlour.icns)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
parlour_icon(512 pixel-parlour.icns)

# The tool goes inside the bundle, to share its Qt.
install(TARGETS ${programs} BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pixel-parlour.icns ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${contents}/Resources)
parlour_deploy_qt(EXECUTABLE pixel-parlour.app
    ADDITIONAL_EXECUTABLES ${contents}/MacOS/pixel-parlour-cli)
