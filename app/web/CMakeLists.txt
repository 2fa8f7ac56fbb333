# The bridge is plain C++, so that the native tools can lint it. It is given only public headers.
add_library(dungeon_bridge OBJECT)
dungeon_sources(dungeon_bridge bridge)
target_link_libraries(dungeon_bridge PRIVATE dungeon::dungeon nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  include(optimising.cmake)
  add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)

  # The site plays dungeons with a module that has no adventures in it.
  add_custom_target(core)
  foreach(calls IN ITEMS any dungeon)
    add_executable(${calls}_module)
    target_link_libraries(${calls}_module PRIVATE dungeon_bridge)
    set_target_properties(${calls}_module PROPERTIES SUFFIX .cjs)
    target_link_options(${calls}_module PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker
                        -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=wasmBinary
                        -sEXPORTED_FUNCTIONS=_${calls}_call,_malloc,_free
                        -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
    add_dependencies(core ${calls}_module)
  endforeach()

  add_subdirectory(${PROJECT_SOURCE_DIR}/test/web test)
endif()
