find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(dungeon_python NOMINSIZE NB_SUPPRESS_WARNINGS)
dungeon_sources(dungeon_python src)
set_target_properties(dungeon_python PROPERTIES OUTPUT_NAME _core)
# The public headers only, which proves that they are enough.
target_link_libraries(dungeon_python PRIVATE dungeon::dungeon)
# Hides the library's symbols, so that calls within it are direct.
target_link_options(dungeon_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

install(TARGETS dungeon_python LIBRARY DESTINATION dungeon COMPONENT python)
