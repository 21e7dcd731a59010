catscope_add_module(relations DEPENDS project)
