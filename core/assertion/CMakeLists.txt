catscope_add_module(assertion DEPENDS linking)
qt_add_resources(catscope_assertion assertion_rules PREFIX /assertion BASE ${PROJECT_SOURCE_DIR}/resources/assertion
    FILES ${PROJECT_SOURCE_DIR}/resources/assertion/english.rules)
