# MSVC's linker would add a second manifest.
foreach(program catscope catscope-cli)
    configure_file(program.rc.in ${program}.rc)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

find_program(MAKENSIS makensis HINTS "$ENV{ProgramFiles\(x86\)}/NSIS")
set(name catscope-${PROJECT_VERSION}-windows-x64)
set(out ${PROJECT_BINARY_DIR}/packages)
cmake_path(CONVERT ${CMAKE_CURRENT_BINARY_DIR}/${name} TO_NATIVE_PATH_LIST files)
if(NOT CMAKE_HOST_WIN32)
    set(files ${CMAKE_CURRENT_BINARY_DIR}/${name})
endif()
add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${name} ${out}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${CMAKE_CURRENT_BINARY_DIR}/${name} --strip
    COMMAND ${CMAKE_COMMAND} -E tar cf ${out}/${name}.zip --format=zip ${name}
    COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DFILES=${files} -DOUT=${out}/${name}-setup.exe
        ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
    VERBATIM)
add_dependencies(packages programs)
