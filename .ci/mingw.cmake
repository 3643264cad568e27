# Lets CMake plan a build for Windows against the Qt that is built for Debian. See .ci/windows.
execute_process(COMMAND g++ -print-multiarch OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
list(APPEND CMAKE_PREFIX_PATH /usr/lib/${host}/cmake)
find_package(Qt6 REQUIRED COMPONENTS Concurrent Multimedia Sql Widgets)

# Nothing is linked, but CMake insists that each library has an import library.
get_directory_property(libraries IMPORTED_TARGETS)
foreach(library ${libraries})
    get_target_property(type ${library} TYPE)
    if(type STREQUAL SHARED_LIBRARY)
        set_target_properties(${library} PROPERTIES IMPORTED_IMPLIB none.lib)
    endif()
endforeach()

# Qt's Vulkan would bring in Linux's C headers. CMake leaves out a folder that it takes for implicit.
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
