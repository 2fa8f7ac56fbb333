# The bridge is plain C++, so that the native tools can lint it. It is given only public headers.
add_library(dungeon_bridge OBJECT)
dungeon_sources(dungeon_bridge bridge)
target_link_libraries(dungeon_bridge PRIVATE dungeon::dungeon nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  include(optimising.cmake)
  add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)

  add_executable(core)
  target_link_libraries(core PRIVATE dungeon_bridge)
  set_target_properties(core PROPERTIES SUFFIX .cjs)
  target_link_options(core PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=wasmBinary
                      -sEXPORTED_FUNCTIONS=_dungeon_call,_malloc,_free
                      -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

  add_subdirectory(${PROJECT_SOURCE_DIR}/test/web test)
endif()
