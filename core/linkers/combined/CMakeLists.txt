catscope_add_module(linker_combined DEPENDS linker_encoder linker_type_sequence)
qt_add_resources(catscope_linker_combined default_ranker PREFIX /linker BASE ${PROJECT_SOURCE_DIR}/resources/linker
    FILES ${PROJECT_SOURCE_DIR}/resources/linker/default_ranker.json)
