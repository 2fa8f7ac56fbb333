# The preset compiles for size. A player waits for the deal and for each turn's map, so those sources
# are taken out of the model's batches and compiled for speed.
dungeon_compile_apart(dungeon_model dungeon_dealing
                      "/src/(maze/(building|dealing|deduction|judging)|session/dungeon_map)[/.]")
# They ask for some loops to be unrolled, and clang warns that it will not when compiling for size.
target_compile_options(dungeon_dealing PRIVATE -Os -Wno-pass-failed)

# Only when compiling: given -flto at the link, Emscripten would build its system libraries again.
foreach(part IN ITEMS model view controller bridge)
  target_compile_options(dungeon_${part} PRIVATE -flto)
endforeach()
