dungeon_layer(controller ON view)

# The top layer brings the others with it, so it is the one that users link.
add_library(dungeon::dungeon ALIAS dungeon_controller)
set_target_properties(dungeon_controller PROPERTIES EXPORT_NAME dungeon)
