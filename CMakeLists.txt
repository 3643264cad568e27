cmake_minimum_required(VERSION 3.22)
project(PixelParlour VERSION 2.0.0 LANGUAGES CXX)

# The catalog. Each name is a folder under both model/ and views/.
set(PARLOUR_GAMES golf dominoes jacks)

include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests and benchmarks, which need Linux" ON
    "NOT WIN32;NOT APPLE" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL AppleClang)
    # Its library has std::jthread and std::stop_token behind this flag.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Sql LinguistTools)

include(cmake/precompile.cmake)

add_subdirectory(model)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # The solvers gain by CMake's -O3. For the rest it means a longer build and a larger program.
    add_compile_options($<$<CONFIG:Release>:-O2>)
endif()
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
