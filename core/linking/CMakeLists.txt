catscope_add_module(linking DEPENDS corpus)
