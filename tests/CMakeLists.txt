# The product's code is optimized; optimizing the tests' own would only double their build time.
string(REGEX REPLACE "-O[12]" "-O0" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_UNITY_BUILD OFF) # Test files have file-level using-directives.

set(CATSCOPE_TEST_FILTER . CACHE STRING "Regular expression for the paths of the test files to build")

# Most tests use a model so small that its links can be checked by hand.
set(small_model ${CMAKE_CURRENT_BINARY_DIR}/small-model)
catscope_add_example_pack(small_model ${CMAKE_CURRENT_SOURCE_DIR}/data/small-model ${small_model})

get_target_property(neural_type catscope_neural_module TYPE)
string(COMPARE EQUAL ${neural_type} MODULE_LIBRARY has_neural_module)

set(review_export ${CMAKE_CURRENT_BINARY_DIR}/review-export.json)
# Threads that spin while they wait would slow the test that runs beside them. CTest enforces the timeout.
set(environment OMP_WAIT_POLICY=PASSIVE CATSCOPE_REVIEW_EXPORT=${review_export} CATSCOPE_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/cache
    CATSCOPE_CACHE_LIMIT_MB=500 QT_FORCE_STDERR_LOGGING=1 QTEST_FUNCTION_TIMEOUT=3600000)

# Builds support/LAYER as the library catscope_test_LAYER, which links the given targets.
function(catscope_add_test_support layer qt_module)
    set(target catscope_test_${layer})
    add_library(${target} STATIC)
    catscope_configure_target(${target})
    catscope_add_sources(${target} support/${layer}/*.cpp)
    target_link_libraries(${target} PUBLIC ${ARGN} Qt6::Test)
    target_precompile_headers(${target} PRIVATE <${qt_module}> <QTest> <deque> <future> <random> <ranges> <set> <span>)
endfunction()

function(catscope_add_test_program program layer)
    add_executable(${program} ${ARGN})
    catscope_configure_target(${program})
    target_link_libraries(${program} PRIVATE catscope_test_${layer})
    target_precompile_headers(${program} REUSE_FROM catscope_test_${layer})
    add_dependencies(${program} catscope-cli catscope_neural_module example small_model)
endfunction()

# Builds catscope-LAYER-tests from the *_test.cpp files below the given directories, and adds a CTest test for each.
function(catscope_add_test_suite layer)
    list(TRANSFORM ARGN APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER files INCLUDE REGEX ${CATSCOPE_TEST_FILTER})
    if(NOT has_neural_module)
        list(FILTER files EXCLUDE REGEX "encoder|gbert|medication_window")
    endif()
    catscope_add_test_program(catscope-${layer}-tests ${layer} ${layer}/main.cpp ${files})
    set_target_properties(catscope-${layer}-tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        cmake_path(GET file PARENT_PATH directory)
        string(REPLACE / ";" labels ${directory})
        add_test(NAME ${name} COMMAND catscope-${layer}-tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

catscope_add_test_support(core QtCore catscope::application)
target_compile_definitions(catscope_test_core PUBLIC
    CATSCOPE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" CATSCOPE_SMALL_MODEL="${small_model}")
catscope_add_test_suite(core core cli reference/core)
catscope_add_test_program(catscope-encoder-probe core benchmarks/encoder_probe.cpp)
file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} benchmarks/*_benchmark.cpp)
list(FILTER benchmarks EXCLUDE REGEX window_benchmark)
foreach(file IN LISTS benchmarks)
    cmake_path(GET file STEM name)
    string(REPLACE _ - name ${name})
    catscope_add_test_program(catscope-${name} core ${file})
endforeach()
if(NOT CMAKE_CROSSCOMPILING AND NOT CATSCOPE_FUZZ)
    add_subdirectory(core/api)
endif()

set(interop_tests linking packs training building add_ons exports)
if(has_neural_module)
    list(PREPEND interop_tests encoder)
endif()
foreach(name IN LISTS interop_tests)
    add_test(NAME interop_${name} COMMAND ${CMAKE_COMMAND} -DFILE=${CMAKE_CURRENT_SOURCE_DIR}/interop/test_${name}.py -P ${CMAKE_CURRENT_SOURCE_DIR}/interop/run.cmake)
    set_tests_properties(interop_${name} PROPERTIES LABELS "interop;${name}" COST 100 SKIP_REGULAR_EXPRESSION "No MedCAT to compare with" ENVIRONMENT
        "CATSCOPE_CLI=$<TARGET_FILE:catscope-cli>;CATSCOPE_ENCODER_PROBE=$<TARGET_FILE:catscope-encoder-probe>;CATSCOPE_EXAMPLE=${small_model}/example.zip;${environment}")
endforeach()

if(CATSCOPE_WINDOW)
    catscope_add_test_support(ui QtWidgets catscope_test_core catscope::ui_window)
    catscope_add_test_suite(ui ui reference/ui)
    catscope_add_test_program(catscope-window-benchmark ui benchmarks/window_benchmark.cpp)
    if(NOT CATSCOPE_QT_LIBRARY_TYPE STREQUAL SHARED_LIBRARY)
        qt_import_plugins(catscope-ui-tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
endif()
if(TEST review_test)
    set_tests_properties(review_test PROPERTIES FIXTURES_SETUP review_export)
    set_tests_properties(interop_training PROPERTIES FIXTURES_REQUIRED review_export)
endif()

# Without the fuzzing engine it is only compiled, so that it stays up to date.
if(CATSCOPE_FUZZ)
    add_executable(catscope-fuzz fuzz/fuzz_readers.cpp)
    target_link_options(catscope-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(catscope-fuzz OBJECT fuzz/fuzz_readers.cpp)
endif()
catscope_configure_target(catscope-fuzz)
target_link_libraries(catscope-fuzz PRIVATE catscope::application)

if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    add_library(catscope_tsan_interceptors OBJECT sanitizers/qt_tsan_interceptors.cpp)
    target_link_libraries(catscope_tsan_interceptors PRIVATE Qt6::Core)
    foreach(program catscope catscope-cli catscope-core-tests catscope-ui-tests)
        if(TARGET ${program})
            target_sources(${program} PRIVATE $<TARGET_OBJECTS:catscope_tsan_interceptors>)
        endif()
    endforeach()
endif()
