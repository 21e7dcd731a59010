catscope_add_module(ui_window DEPENDS application ui_workspace_annotate ui_workspace_concepts ui_workspace_errors
    ui_workspace_medication ui_workspace_phrases ui_workspace_relations ui_workspace_study
    ui_workspace_train ui_workspace_types)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(catscope_ui_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md)
