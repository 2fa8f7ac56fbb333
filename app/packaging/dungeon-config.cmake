# Gives the target dungeon::dungeon. The libraries are static, so what they call is needed too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET GLOBAL libutf8proc)
if(NOT utf8proc_FOUND)
  set(dungeon_FOUND FALSE)
  set(dungeon_NOT_FOUND_MESSAGE "dungeon needs utf8proc (on Debian: libutf8proc-dev)")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/dungeon-targets.cmake)
