add_subdirectory(cli)

add_executable(make_example make_example.cpp)
catscope_configure_target(make_example)
catscope_record_dependencies(application)
target_link_libraries(make_example PRIVATE catscope::application)
target_precompile_headers(make_example REUSE_FROM catscope_core_pch)
set_target_properties(make_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

function(catscope_add_example_pack name source_directory output_directory)
    file(GLOB files CONFIGURE_DEPENDS ${source_directory}/*)
    add_custom_command(OUTPUT ${output_directory}/example.zip
        COMMAND ${CMAKE_COMMAND} -E make_directory ${output_directory}
        COMMAND make_example ${source_directory} ${output_directory}
        DEPENDS make_example ${files})
    add_custom_target(${name} ALL DEPENDS ${output_directory}/example.zip)
endfunction()
catscope_add_example_pack(example ${PROJECT_SOURCE_DIR}/resources/example ${PROJECT_BINARY_DIR}/${CATSCOPE_DATA}/example)

add_custom_target(programs DEPENDS catscope-cli catscope_neural_module example)
if(CATSCOPE_WINDOW)
    add_subdirectory(window)
    add_dependencies(programs catscope)
endif()
