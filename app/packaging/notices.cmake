# What is linked statically or compiled in from headers has no package of its own to bring its
# notices. The licences of Boost and of GCC's runtime ask for none in compiled code.

function(dungeon_add_notice variable name file)
  file(READ ${file} notice)
  set(${variable} "${${variable}}\n\n==== This contains code from ${name} ====\n\n${notice}"
      PARENT_SCOPE)
endfunction()

# Sets the variable to our licence, and the notices of what every build of the program has in it and
# of any further Debian packages named.
function(dungeon_notices variable)
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../LICENSE text)
  foreach(package IN ITEMS libedit-dev libncurses-dev libbsd-dev nlohmann-json3-dev libfmt-dev ${ARGN})
    dungeon_add_notice(text ${package} /usr/share/doc/${package}/copyright)
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
