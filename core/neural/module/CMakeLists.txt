# It links neither Qt nor the rest of the core, and nothing links it: neural.cpp loads it on first use.
add_library(catscope_neural_module MODULE)
catscope_configure_target(catscope_neural_module)
catscope_add_sources(catscope_neural_module *.cpp *.h)
catscope_record_dependencies(neural)
target_link_libraries(catscope_neural_module PRIVATE torch)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    target_compile_options(catscope_neural_module PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/clang_prelude.h)
endif()
set_target_properties(catscope_neural_module PROPERTIES OUTPUT_NAME ${module_name} PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/catscope UNITY_BUILD ON)
