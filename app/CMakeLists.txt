foreach(folder platform catalog launch storage library sound screens progress window gamepad cli)
    add_subdirectory(${folder})
endforeach()

add_executable(pixel-parlour main.cpp)
target_link_libraries(pixel-parlour PRIVATE app_window app_gamepad)
parlour_precompile(widgets pixel-parlour)

add_executable(pixel-parlour-cli cli/main.cpp)
target_link_libraries(pixel-parlour-cli PRIVATE app_cli)
parlour_precompile(core pixel-parlour-cli)
