cmake_minimum_required(VERSION 4.4)
project(Catscope VERSION 0.2.0 LANGUAGES C CXX)

include(packaging/cmake/toolchain_check.cmake)

option(CATSCOPE_WINDOW "Build the window, which needs Qt Widgets" ON)
option(CATSCOPE_TESTS "Build the tests" ON)
option(CATSCOPE_NEURAL "Build the module that needs libtorch, if that is found" ON)
option(CATSCOPE_FUZZ "Build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC}) # Programs share the libraries' precompiled headers.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

# The result of getDataDirectory(), relative to the parent of the programs' directory.
if(APPLE)
    set(CATSCOPE_DATA Resources)
else()
    set(CATSCOPE_DATA share/catscope)
endif()

include(packaging/cmake/dependencies.cmake)
include(packaging/cmake/targets.cmake)

add_subdirectory(core)
if(CATSCOPE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(CATSCOPE_WINDOW)
    add_subdirectory(packaging)
endif()
if(CATSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
