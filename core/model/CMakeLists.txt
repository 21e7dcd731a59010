catscope_add_module(model DEPENDS text)
