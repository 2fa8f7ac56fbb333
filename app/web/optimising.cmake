# The preset compiles for size. A player waits for the deal and for each turn's map, so those sources
# are taken out of the model's batches and compiled for speed.
get_target_property(dealing_sources dungeon_model SOURCES)
list(FILTER dealing_sources INCLUDE REGEX
     "/src/(maze/(building|dealing|deduction|judging)|session/dungeon_map)[/.]")
set_source_files_properties(${dealing_sources} TARGET_DIRECTORY dungeon_model
                            PROPERTIES HEADER_FILE_ONLY ON)

add_library(dungeon_dealing OBJECT ${dealing_sources})
dungeon_compile_options(dungeon_dealing)
# They ask for some loops to be unrolled, and clang warns that it will not when compiling for size.
target_compile_options(dungeon_dealing PRIVATE -Os -Wno-pass-failed)
target_link_libraries(dungeon_dealing PRIVATE Boost::headers)
target_include_directories(dungeon_dealing PRIVATE
                           $<TARGET_PROPERTY:dungeon_model,INCLUDE_DIRECTORIES>)
target_compile_definitions(dungeon_dealing PRIVATE
                           $<TARGET_PROPERTY:dungeon_model,COMPILE_DEFINITIONS>)
target_sources(dungeon_model PRIVATE $<TARGET_OBJECTS:dungeon_dealing>)

# Only when compiling: given -flto at the link, Emscripten would build its system libraries again.
foreach(part IN ITEMS model view controller bridge)
  target_compile_options(dungeon_${part} PRIVATE -flto)
endforeach()
