cmake_minimum_required(VERSION 3.25)
project(dungeon VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A dungeon game, and an engine for text adventures written as JSON")

option(DUNGEON_BUILD_PROGRAM "Build the dungeon program" ${PROJECT_IS_TOP_LEVEL})
option(DUNGEON_BUILD_WEB "Build the page's bridge to the library" OFF)
option(DUNGEON_BUILD_PYTHON "Build the Python module, as pip does by pyproject.toml" OFF)
option(DUNGEON_BUILD_TESTS "Build the tests" OFF)
option(DUNGEON_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(DUNGEON_BUILD_FUZZERS "Build the libFuzzer targets, which needs clang" OFF)
option(DUNGEON_WERROR "Treat warnings as errors" OFF)
set(DUNGEON_UTF8PROC_SOURCE "" CACHE PATH "Build every library in, with utf8proc from this folder")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "")
  endif()
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
# Most of a small file's time goes on templates that its neighbours instantiate too.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)
endif()

include(GNUInstallDirs)
if(DUNGEON_UTF8PROC_SOURCE)
  include(app/packaging/built_in_libraries.cmake)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
endif()

# Gives a target every .cpp file under a folder, the language level and the project's warnings.
function(dungeon_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  dungeon_compile_options(${target})
endfunction()

function(dungeon_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                         $<$<BOOL:${DUNGEON_WERROR}>:-Werror>)
  # Otherwise clang warns of what std::stable_sort itself calls in libstdc++ 12.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # A batch is soon over, so g++ need not keep stopping to collect its garbage.
  target_compile_options(${target} PRIVATE
                         $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=409600>)
endfunction()

# At -O1 g++ takes two thirds of the time, and all but the maze runs within a few percent of -O2.
function(dungeon_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)
endfunction()

# Moves the sources of a layer whose paths match to a new target, which can be optimised apart.
function(dungeon_compile_apart library part pattern)
  get_target_property(staying ${library} SOURCES)
  set(moving ${staying})
  list(FILTER moving INCLUDE REGEX ${pattern})
  list(FILTER staying EXCLUDE REGEX ${pattern})
  add_library(${part} OBJECT ${moving})
  set_property(TARGET ${library} PROPERTY SOURCES ${staying} $<TARGET_OBJECTS:${part}>)
  foreach(property IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS
                            LINK_LIBRARIES POSITION_INDEPENDENT_CODE)
    get_property(value TARGET ${library} PROPERTY ${property})
    set_property(TARGET ${part} PROPERTY ${property} ${value})
  endforeach()
endfunction()

# A layer is two targets. `dungeon_LAYER` is the library, and shows only include/.
# `dungeon_LAYER_internals` adds src/, for the layers above and the tests, and is never installed.
# A layer sees only the one it is built ON, so an include in the wrong direction fails to build.
function(dungeon_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "ON" "")
  set(library dungeon_${name})
  add_library(${library} STATIC)
  dungeon_sources(${library} src)
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  if(NOT EMSCRIPTEN)
    set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${library} PRIVATE -fno-semantic-interposition)
  endif()
  target_include_directories(${library} PRIVATE src
                             PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE fmt::fmt PkgConfig::utf8proc
                        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                        $<BUILD_INTERFACE:Boost::headers>)

  add_library(${library}_internals INTERFACE)
  target_include_directories(${library}_internals INTERFACE src)
  target_link_libraries(${library}_internals INTERFACE ${library} fmt::fmt
                        nlohmann_json::nlohmann_json Boost::headers)
  if(layer_ON)
    dungeon_optimise_lightly(${library})
    target_link_libraries(${library} PUBLIC dungeon_${layer_ON}
                          PRIVATE $<BUILD_INTERFACE:dungeon_${layer_ON}_internals>)
    target_link_libraries(${library}_internals INTERFACE dungeon_${layer_ON}_internals)
  endif()
endfunction()

add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(controller)

if(DUNGEON_BUILD_PROGRAM)
  add_subdirectory(app)
endif()
if(DUNGEON_BUILD_WEB)
  add_subdirectory(app/web)
endif()
if(DUNGEON_BUILD_PYTHON)
  add_subdirectory(app/python)
endif()
if(DUNGEON_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
if(DUNGEON_BUILD_BENCHMARKS)
  add_subdirectory(test/bench)
endif()
if((DUNGEON_BUILD_TESTS OR DUNGEON_BUILD_FUZZERS) AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(test/fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL AND DUNGEON_BUILD_PROGRAM)
  include(app/packaging/install_program.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT DUNGEON_UTF8PROC_SOURCE)
  include(app/packaging/install_library.cmake)
  include(app/packaging/deb.cmake)
endif()
