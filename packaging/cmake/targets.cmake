find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Sets the project's warnings, definitions and include root on a target.
function(catscope_configure_target target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj /DNOMINMAX)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang) # Keeps precompiled headers reproducible, for ccache.
        target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
    endif()
    if(MINGW) # GCC cannot align the stack for AVX on Windows (its bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    target_compile_definitions(${target} PRIVATE CATSCOPE_VERSION="${PROJECT_VERSION}")
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()

# Adds the files that match the given patterns to a target.
function(catscope_add_sources target)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Builds a precompiled header that other targets share through REUSE_FROM.
function(catscope_add_precompiled_header target library)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(${target} OBJECT ${source})
    catscope_configure_target(${target})
    target_link_libraries(${target} PRIVATE ${library})
    target_precompile_headers(${target} PRIVATE ${ARGN} <algorithm> <deque> <future> <random> <ranges> <set> <span>)
endfunction()

# Configures a target that uses Qt Widgets. Such code spends its time inside Qt, so -O2 would only lengthen the build.
function(catscope_configure_widgets_target target)
    if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES -O2)
        target_compile_options(${target} PRIVATE -O1)
    endif()
    if(NOT target STREQUAL catscope_widgets_pch)
        target_precompile_headers(${target} REUSE_FROM catscope_widgets_pch)
    endif()
endfunction()

# Records which modules the current directory may include, for .ci/check_layers.py.
set(CATSCOPE_LAYERS_FILE ${PROJECT_BINARY_DIR}/layers.txt)
file(WRITE ${CATSCOPE_LAYERS_FILE} "")
function(catscope_record_dependencies)
    set(directories ${CMAKE_CURRENT_SOURCE_DIR})
    foreach(name IN LISTS ARGN)
        if(NOT TARGET catscope_${name})
            message(FATAL_ERROR "${CMAKE_CURRENT_SOURCE_DIR} depends on \"${name}\", which is not defined before it. "
                "Dependencies must not form a cycle.")
        endif()
        get_target_property(directory catscope_${name} SOURCE_DIR)
        list(APPEND directories ${directory})
    endforeach()
    file(APPEND ${CATSCOPE_LAYERS_FILE} "${directories}\n")
endfunction()

# Builds the current directory as the static library catscope::NAME.
# DEPENDS names other modules; PUBLIC and PRIVATE name third-party targets.
function(catscope_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS;PUBLIC;PRIVATE")
    catscope_record_dependencies(${arg_DEPENDS})
    set(target catscope_${name})
    add_library(${target} STATIC)
    add_library(catscope::${name} ALIAS ${target})
    catscope_configure_target(${target})
    catscope_add_sources(${target} *.cpp *.h)
    list(TRANSFORM arg_DEPENDS PREPEND catscope::)
    target_link_libraries(${target} PUBLIC ${arg_DEPENDS} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(name MATCHES ^ui_ AND NOT name STREQUAL ui_session)
        catscope_configure_widgets_target(${target})
    else()
        target_precompile_headers(${target} REUSE_FROM catscope_core_pch)
    endif()
    # A module needs only the headers of its dependencies, so it is compiled without waiting for them.
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

catscope_add_precompiled_header(catscope_core_pch Qt6::Core <QtCore>)
if(CATSCOPE_WINDOW)
    catscope_add_precompiled_header(catscope_widgets_pch Qt6::Widgets <QtWidgets>)
    catscope_configure_widgets_target(catscope_widgets_pch)
endif()
