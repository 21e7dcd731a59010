catscope_add_module(evaluation DEPENDS linking)
