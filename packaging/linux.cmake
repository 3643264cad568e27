# An installed program still finds a Qt that is outside the system's library path.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

list(JOIN PARLOUR_GAMES ", " GAME_LIST)
foreach(program ${programs})
    configure_file(man/${program}.6.in ${program}.6 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES pixel-parlour.desktop DESTINATION ${share}/applications)
install(FILES invalid.example.pixel_parlour.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES pixel-parlour.mime.xml DESTINATION ${share}/mime/packages RENAME pixel-parlour.xml)

foreach(side 16 22 24 32 48 64 128 256)
    parlour_icon(${side} hicolor/${side}x${side}/apps/pixel-parlour.png)
endforeach()
parlour_icon(scalable hicolor/scalable/apps/pixel-parlour.svg)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/hicolor DESTINATION ${share}/icons)
