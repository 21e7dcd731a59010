catscope_add_module(base PUBLIC Qt6::Core PRIVATE external::xxhash)
