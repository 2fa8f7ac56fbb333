# These need only the model, so that a second toolchain can check them quickly.
foreach(kind IN ITEMS seed puzzle)
  add_executable(${kind}_catalogue catalogue/${kind}_catalogue.cpp)
  dungeon_compile_options(${kind}_catalogue)
  target_link_libraries(${kind}_catalogue PRIVATE dungeon_model_internals)
  add_test(NAME ${kind}_catalogue
           COMMAND ${kind}_catalogue ${CMAKE_CURRENT_SOURCE_DIR}/catalogue/${kind}s.txt)
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(doctest REQUIRED)

add_library(test_support STATIC)
dungeon_sources(test_support support)
# doctest is implemented by the first file to include it, so main.cpp must stand alone.
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest fmt::fmt)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PRIVATE DUNGEON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each layer, and one CTest entry for each of its files. The layers below follow.
function(dungeon_suite layer)
  set(suite ${layer}_tests)
  add_executable(${suite})
  dungeon_sources(${suite} ${layer})
  target_link_libraries(${suite} PRIVATE test_support dungeon_${layer}_internals)
  # The time goes in the library under test, so the tests themselves need only compile quickly.
  target_compile_options(${suite} PRIVATE -O0)
  # The linker keeps the first copy of each template, so the library's optimised ones go first.
  foreach(part IN ITEMS ${ARGV})
    target_link_options(${suite} PRIVATE $<TARGET_OBJECTS:dungeon_${part}>)
  endforeach()
  file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*_test.cpp)
  foreach(file IN LISTS files)
    add_test(NAME ${file} COMMAND ${suite} --source-file=*test/${file})
    # doctest exits 0 when a filter matches nothing.
    set_tests_properties(${file} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  endforeach()
endfunction()

dungeon_suite(model)
dungeon_suite(view model)
dungeon_suite(controller view model)

# The program is tested from outside, as its users meet it: pipes, signals, servers and terminals.
if(DUNGEON_BUILD_PROGRAM)
  # No real survey gives every kind of row at once, so its text is tested directly.
  add_executable(survey_text_tests app/survey_text_test.cpp ../app/src/survey/survey_totals.cpp)
  dungeon_compile_options(survey_text_tests)
  target_compile_options(survey_text_tests PRIVATE -O0)
  target_include_directories(survey_text_tests PRIVATE ../app/src)
  target_link_libraries(survey_text_tests PRIVATE test_support dungeon::dungeon)
  add_test(NAME app/survey_text_test.cpp COMMAND survey_text_tests)

  # The system's Python comes first, because that is where packages put jsonschema.
  find_program(DUNGEON_PYTHON python3 HINTS /usr/bin REQUIRED)
  # Tests preload these into the program, to mock parts of the system. Its children load them too,
  # and have no sanitizer's runtime.
  foreach(mock IN ITEMS faulty_disk mock_authorities mock_clock mock_other_user)
    add_library(${mock} MODULE app/${mock}.cpp)
    dungeon_compile_options(${mock})
    target_compile_options(${mock} PRIVATE -fno-sanitize=all)
    target_link_options(${mock} PRIVATE -fno-sanitize=all)
    set_target_properties(${mock} PROPERTIES
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    add_dependencies(dungeon ${mock})
  endforeach()

  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/*_test.py)
  foreach(script IN LISTS scripts)
    get_filename_component(module ${script} NAME_WE)
    add_test(NAME ${script} COMMAND ${DUNGEON_PYTHON} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/app)
    set_tests_properties(${script} PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests"
                         ENVIRONMENT "DUNGEON=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/dungeon")
  endforeach()
endif()

# The slowest start first, so that none is left running alone.
set_tests_properties(controller/session/random_play_test.cpp model/maze/advice/advice_test.cpp
                     PROPERTIES COST 100)
if(DUNGEON_BUILD_PROGRAM)
  set_tests_properties(app/download_timeout_test.py PROPERTIES COST 100)
endif()
