catscope_add_module(linker_encoder DEPENDS neural pack training)
