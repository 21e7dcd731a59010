catscope_add_module(services DEPENDS diagnosis linker_encoder meta_training model_diff optimization review study terminology
    PRIVATE external::rapidjson)
