catscope_add_module(medication DEPENDS neural project terminology)
