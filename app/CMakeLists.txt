find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(CURL 7.85 REQUIRED)
find_package(Threads REQUIRED)

add_executable(dungeon)
dungeon_sources(dungeon src)
dungeon_optimise_lightly(dungeon)
target_include_directories(dungeon PRIVATE src)
target_compile_definitions(dungeon PRIVATE DUNGEON_VERSION="${PROJECT_VERSION}")
target_link_libraries(dungeon PRIVATE dungeon::dungeon fmt::fmt Boost::program_options
                      Threads::Threads ${CMAKE_DL_LIBS})
# Only libcurl's headers: linking it would slow every start, so it is loaded when a URL is opened.
target_include_directories(dungeon SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})

include(src/terminal/terminal.cmake)
