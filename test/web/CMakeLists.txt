# The catalogues' own programs, as WebAssembly for Node: a seed or a number must give the same dungeon.
add_custom_target(catalogues)
foreach(kind IN ITEMS seed puzzle)
  add_executable(${kind}_catalogue ../catalogue/${kind}_catalogue.cpp)
  dungeon_compile_options(${kind}_catalogue)
  target_link_libraries(${kind}_catalogue PRIVATE dungeon_model_internals)
  set_target_properties(${kind}_catalogue PROPERTIES SUFFIX .cjs)
  target_link_options(${kind}_catalogue PRIVATE -sNODERAWFS -sEXIT_RUNTIME -O1)
  add_custom_command(TARGET catalogues POST_BUILD COMMAND node $<TARGET_FILE:${kind}_catalogue>
                     ${PROJECT_SOURCE_DIR}/test/catalogue/${kind}s.txt)
  add_dependencies(catalogues ${kind}_catalogue)
endforeach()
