catscope_add_module(corpus DEPENDS io model)
