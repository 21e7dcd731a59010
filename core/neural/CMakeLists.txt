set(module_name catscope-neural)
set_source_files_properties(neural.cpp TARGET_DIRECTORY catscope_core PROPERTIES
    COMPILE_DEFINITIONS CATSCOPE_NEURAL_FILE="${module_name}${CMAKE_SHARED_MODULE_SUFFIX}" SKIP_PRECOMPILE_HEADERS ON)

if(CATSCOPE_NEURAL)
    find_package(Torch QUIET)
endif()
if(NOT Torch_FOUND)
    message(NOTICE "Building without libtorch, and so without the encoder linker and the medication model")
    add_custom_target(catscope_neural)
    return()
endif()

# It links neither Qt nor the rest of the core, and nothing links it: neural.cpp loads it on first use.
add_library(catscope_neural MODULE)
catscope_target(catscope_neural)
catscope_add_sources(catscope_neural module/*.cpp module/*.h)
target_include_directories(catscope_neural PRIVATE ..)
target_link_libraries(catscope_neural PRIVATE torch)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    target_compile_options(catscope_neural PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/module/clang_prelude.h)
endif()
set_target_properties(catscope_neural PROPERTIES OUTPUT_NAME ${module_name} PREFIX "" CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/catscope)
