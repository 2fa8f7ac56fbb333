# libedit and ncurses. As shared libraries they and what they need would add a third to the time of
# every start, piped ones too, so their archives are linked where the system has them all.
option(DUNGEON_STATIC_TERMINAL "Link libedit and ncurses statically, if possible" ON)

pkg_check_modules(terminal REQUIRED libedit ncursesw)
target_include_directories(dungeon SYSTEM PRIVATE ${terminal_INCLUDE_DIRS})

set(terminal_libraries "")
foreach(name IN ITEMS edit ncursesw tinfo bsd)
  find_library(DUNGEON_${name}_ARCHIVE lib${name}.a HINTS ${terminal_LIBRARY_DIRS})
  mark_as_advanced(DUNGEON_${name}_ARCHIVE)
  list(APPEND terminal_libraries ${DUNGEON_${name}_ARCHIVE})
endforeach()
if(NOT DUNGEON_STATIC_TERMINAL OR terminal_libraries MATCHES "-NOTFOUND")
  set(terminal_libraries ${terminal_LINK_LIBRARIES})
endif()
target_link_libraries(dungeon PRIVATE ${terminal_libraries})
