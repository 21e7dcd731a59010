# Installs the library, then builds and runs a program that finds it with find_package().
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME api_install
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --component development --prefix ${prefix})
add_test(NAME api_consumer COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_BUILD_TYPE=$<CONFIG> -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
        "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}"
        -DCMAKE_CXX_SCAN_FOR_MODULES=OFF -DCATSCOPE_REQUESTED_VERSION=${PROJECT_VERSION}
    --test-command consumer ${small_model}/example.zip ${CMAKE_CURRENT_SOURCE_DIR}/consumer/gold.pubtator)
set_tests_properties(api_install PROPERTIES LABELS "core;api" FIXTURES_SETUP api_prefix)
set_tests_properties(api_consumer PROPERTIES LABELS "core;api" FIXTURES_REQUIRED api_prefix ENVIRONMENT "${environment}"
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${prefix}/bin PASS_REGULAR_EXPRESSION "EX022 4 13 tummy bug. F1 1\r?\n")
