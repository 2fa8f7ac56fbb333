# Compiles every .json file of this folder into the library, as bundled_worlds().
# The source is written when CMake configures, which it does again when a world changes.
block()
  file(GLOB worlds CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${worlds})
  list(LENGTH worlds count)

  set(entries "")
  foreach(world IN LISTS worlds)
    get_filename_component(name ${world} NAME_WLE)
    # As escapes, no byte of a world can end the literal or be changed by the compiler.
    file(READ ${world} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "      {\"${name}\", \"${escaped}\"sv},\n")
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/bundled_worlds.cpp)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/bundled_worlds.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(dungeon_model PRIVATE ${source})
endblock()
