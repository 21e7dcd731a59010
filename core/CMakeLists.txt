add_library(catscope_core STATIC)
catscope_target(catscope_core)
catscope_add_sources(catscope_core *.cpp *.h)
target_include_directories(catscope_core PUBLIC .)
target_link_libraries(catscope_core
    PUBLIC Qt6::Core ${CATSCOPE_KARCHIVE}
    PRIVATE Qt6::Sql Eigen3::Eigen ZLIB::ZLIB external::csv external::hwy external::isal external::msgpack external::rapidjson
        external::xxhash external::zip)
target_precompile_headers(catscope_core PRIVATE <QtCore> <algorithm> <deque> <set> <span>)
add_subdirectory(neural)

file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(catscope_core TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(catscope_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
find_path(QT_CATALOGUES qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
qt_add_resources(catscope_core qt_translations PREFIX /i18n BASE ${QT_CATALOGUES}
    FILES ${QT_CATALOGUES}/qtbase_de.qm ${QT_CATALOGUES}/qtbase_nl.qm)
