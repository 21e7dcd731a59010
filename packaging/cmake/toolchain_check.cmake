# The packages for Windows and macOS are built with other compilers, so the code uses only the C++23 that all have.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MINGW)
    set(min_version 16)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(min_version 14)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    set(min_version 22)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL AppleClang)
    set(min_version 17)
else()
    set(min_version 19.40) # MSVC
endif()
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS min_version)
    message(FATAL_ERROR "Catscope needs ${CMAKE_CXX_COMPILER_ID} ${min_version} or later, but ${CMAKE_CXX_COMPILER} is "
        "version ${CMAKE_CXX_COMPILER_VERSION}. Remove the build directory and set CXX to a newer compiler; see docs/building.md.")
endif()
