dungeon_layer(model)
# The view words errors, but `Error::what()` must work in a program that links only the model.
target_sources(dungeon_model PRIVATE ../view/errors/error_text.cpp)
# Boost 1.74 otherwise derives from std::unary_function, which libc++ no longer has.
target_compile_definitions(dungeon_model PRIVATE BOOST_NO_CXX98_FUNCTION_BASE
                           BOOST_ALLOW_DEPRECATED_HEADERS)

include(worlds/embed.cmake)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  dungeon_compile_apart(dungeon_model dungeon_adventures /model/src/adventure/)
  dungeon_optimise_lightly(dungeon_adventures)
endif()
