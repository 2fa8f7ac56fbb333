dungeon_layer(view ON model)

# Emscripten's options are set on each layer as a whole.
if(NOT EMSCRIPTEN)
  dungeon_compile_apart(dungeon_view dungeon_pictures "/view/src/(map|screen)/")
  dungeon_optimise_lightly(dungeon_pictures)
endif()
