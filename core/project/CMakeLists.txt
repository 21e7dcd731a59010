catscope_add_module(project DEPENDS evaluation pack PRIVATE Qt6::Sql)
