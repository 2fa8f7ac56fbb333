# An outside project. It uses the installed package, or fetches DUNGEON_GIT_URL if that is given.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(DUNGEON_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(dungeon GIT_REPOSITORY ${DUNGEON_GIT_URL} GIT_TAG ${DUNGEON_GIT_TAG})
  FetchContent_MakeAvailable(dungeon)
else()
  find_package(dungeon 1.0 REQUIRED)
endif()

file(GLOB examples ${EXAMPLES}/*.cpp)
foreach(example IN LISTS examples)
  get_filename_component(name ${example} NAME_WE)
  add_executable(${name} ${example})
  target_link_libraries(${name} PRIVATE dungeon::dungeon)
endforeach()
