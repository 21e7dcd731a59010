catscope_add_module(ui_widgets DEPENDS io PUBLIC Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg external::qcustomplot)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(catscope_ui_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
