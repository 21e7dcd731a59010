catscope_add_module(math DEPENDS base PUBLIC Eigen3::Eigen PRIVATE external::hwy)
if(NOT MSVC) # The kernels are too slow to test with in an unoptimized build.
    target_compile_options(catscope_math PRIVATE -O2)
    set_target_properties(catscope_math PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
# Highway includes these files once per instruction set.
set_source_files_properties(dense.cpp vector_sums.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
