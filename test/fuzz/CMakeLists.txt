# Each file in targets/ is linked twice over: as a libFuzzer program, and as an ordinary test that
# runs the kept cases in cases/NAME.
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)

add_library(fuzz_support STATIC invariants.cpp)
dungeon_compile_options(fuzz_support)
target_include_directories(fuzz_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_support PUBLIC dungeon_controller_internals)

if(DUNGEON_BUILD_TESTS)
  add_library(fuzz_case_runner OBJECT run_cases.cpp)
  dungeon_compile_options(fuzz_case_runner)
endif()

foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  add_library(${name}_target OBJECT ${source})
  dungeon_compile_options(${name}_target)
  target_link_libraries(${name}_target PUBLIC fuzz_support)
  if(DUNGEON_BUILD_FUZZERS)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE ${name}_target)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
  if(DUNGEON_BUILD_TESTS)
    # As with the other tests, the time goes in the library, so these need only compile quickly.
    target_compile_options(${name}_target PRIVATE -O0)
    add_executable(${name}_cases)
    target_link_libraries(${name}_cases PRIVATE ${name}_target fuzz_case_runner)
    add_test(NAME fuzz/${name} COMMAND ${name}_cases ${CMAKE_CURRENT_SOURCE_DIR}/cases/${name})
  endif()
endforeach()
