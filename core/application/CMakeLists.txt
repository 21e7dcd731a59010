catscope_add_module(application DEPENDS linker_combined medication relations services)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(catscope_application TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent)
qt_add_resources(catscope_application translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})
find_path(QT_CATALOGS qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
qt_add_resources(catscope_application qt_translations PREFIX /i18n BASE ${QT_CATALOGS}
    FILES ${QT_CATALOGS}/qtbase_de.qm ${QT_CATALOGS}/qtbase_nl.qm)
