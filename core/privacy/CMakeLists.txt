catscope_add_module(privacy DEPENDS corpus math)
