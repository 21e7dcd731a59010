add_executable(catscope-cli)
catscope_configure_target(catscope-cli)
catscope_add_sources(catscope-cli *.cpp *.h)
catscope_record_dependencies(application)
target_link_libraries(catscope-cli PRIVATE catscope::application CLI11::CLI11)
target_precompile_headers(catscope-cli REUSE_FROM catscope_core_pch)
# CLI11 is slow to compile, so its only user is not recompiled with the commands.
set_source_files_properties(option_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
