catscope_add_module(text DEPENDS math)
