find_package(benchmark REQUIRED)

add_executable(building_bench building_bench.cpp)
dungeon_compile_options(building_bench)
target_link_libraries(building_bench PRIVATE dungeon_model_internals Boost::headers
                      benchmark::benchmark_main)
target_compile_definitions(building_bench PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)

add_executable(empty_program empty_program.cpp)
dungeon_compile_options(empty_program)
