catscope_add_module(study DEPENDS project terminology)
