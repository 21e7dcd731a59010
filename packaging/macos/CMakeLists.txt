target_sources(catscope PRIVATE catscope.icns)
set_source_files_properties(catscope.icns TARGET_DIRECTORY catscope PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
configure_file(Info.plist.in Info.plist)
set_target_properties(catscope PROPERTIES OUTPUT_NAME Catscope MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)

add_custom_target(packages
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make_packages ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} VERBATIM)
add_dependencies(packages programs)
