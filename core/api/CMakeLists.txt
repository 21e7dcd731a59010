# The only target that other projects use, as catscope::core. All modules are linked into it with hidden symbols.
catscope_record_dependencies(application)
add_library(catscope_api SHARED model_pack.cpp)
add_library(catscope::core ALIAS catscope_api)
catscope_configure_target(catscope_api)
target_sources(catscope_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/catscope/catscope.h)
target_compile_features(catscope_api INTERFACE cxx_std_20)
target_link_libraries(catscope_api PRIVATE catscope::application)
set_target_properties(catscope_api PROPERTIES EXPORT_NAME core OUTPUT_NAME catscope-core DEFINE_SYMBOL CATSCOPE_API_EXPORTS
    VISIBILITY_INLINES_HIDDEN ON INSTALL_RPATH_USE_LINK_PATH ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(LINUX)
    target_link_options(catscope_api PRIVATE LINKER:--exclude-libs,ALL)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(CatscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
set(component COMPONENT development EXCLUDE_FROM_ALL)
install(TARGETS catscope_api EXPORT Catscope
    LIBRARY DESTINATION lib ${component}
    ARCHIVE DESTINATION lib ${component}
    RUNTIME DESTINATION bin ${component}
    FILE_SET HEADERS DESTINATION include ${component})
install(EXPORT Catscope NAMESPACE catscope:: FILE CatscopeConfig.cmake DESTINATION lib/cmake/Catscope ${component})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CatscopeConfigVersion.cmake DESTINATION lib/cmake/Catscope ${component})
