catscope_add_module(diagnosis DEPENDS training)
