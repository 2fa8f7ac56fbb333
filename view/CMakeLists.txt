dungeon_layer(view ON model)
