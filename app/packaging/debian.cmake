# Run by CPack on the staged files, to add what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

execute_process(COMMAND gzip -9n ${share}/man/man6/dungeon.6 COMMAND_ERROR_IS_FATAL ANY)

# What is linked statically or compiled in from headers has no package of its own to bring its
# notices. Boost's licence asks for none in compiled code.
file(READ ${share}/doc/dungeon/LICENSE copyright)
foreach(package IN ITEMS libedit-dev libncurses-dev libbsd-dev nlohmann-json3-dev libfmt-dev)
  file(READ /usr/share/doc/${package}/copyright notices)
  string(APPEND copyright "\n\n==== This package contains code from ${package} ====\n\n${notices}")
endforeach()
file(WRITE ${share}/doc/dungeon/copyright "${copyright}")
