catscope_add_module(training DEPENDS evaluation privacy)
