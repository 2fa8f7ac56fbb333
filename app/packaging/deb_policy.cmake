# Run by CPack on the staged files, to add what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

execute_process(COMMAND gzip -9n ${share}/man/man6/dungeon.6 COMMAND_ERROR_IS_FATAL ANY)

include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
dungeon_notices(notices)
file(WRITE ${share}/doc/dungeon/copyright "${notices}")

# Debian's zsh looks for a package's completions in a folder of its own.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
