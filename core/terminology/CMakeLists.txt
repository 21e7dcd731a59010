catscope_add_module(terminology DEPENDS pack training)
