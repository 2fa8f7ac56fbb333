find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module
             ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(dungeon_python STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS)
dungeon_sources(dungeon_python src)
set_target_properties(dungeon_python PROPERTIES OUTPUT_NAME _core)
# The public headers only, which proves that they are enough.
target_link_libraries(dungeon_python PRIVATE dungeon::dungeon)
# Hides the library's symbols, so that calls within it are direct.
target_link_options(dungeon_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

install(TARGETS dungeon_python LIBRARY DESTINATION dungeon COMPONENT python)
# A wheel of a release stands alone, so it has the program and the notices of all that is built in.
if(DUNGEON_BUILD_PROGRAM)
  install(TARGETS dungeon DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
  include(${PROJECT_SOURCE_DIR}/app/packaging/notices.cmake)
  dungeon_notices(notices libutf8proc-dev)
  file(GLOB nanobind_licence ${nanobind_ROOT}/../../nanobind-*.dist-info/licenses/LICENSE)
  dungeon_add_notice(notices nanobind ${nanobind_licence})
  # nanobind's hash map has its licence only at the head of its source.
  file(READ ${nanobind_ROOT}/../ext/robin_map/include/tsl/robin_map.h robin_map)
  string(REGEX REPLACE "\\*/.*" "*/" robin_map "${robin_map}")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt "${robin_map}\n")
  dungeon_add_notice(notices robin-map ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/NOTICES "${notices}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICES DESTINATION ${SKBUILD_METADATA_DIR}/licenses
          COMPONENT python)
endif()
