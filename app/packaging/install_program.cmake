# The program, with its manual and its completions for the shells.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS dungeon)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN __pycache__ EXCLUDE)

# The page names the manual's folder, which is known only once `--prefix` has been given.
install(CODE "
  set(PROJECT_VERSION ${PROJECT_VERSION})
  get_filename_component(manual \"${CMAKE_INSTALL_DOCDIR}\" ABSOLUTE
                         BASE_DIR \"\${CMAKE_INSTALL_PREFIX}/\")
  configure_file(\"${CMAKE_CURRENT_LIST_DIR}/dungeon.6.in\" \"${PROJECT_BINARY_DIR}/dungeon.6\" @ONLY)")
install(FILES ${PROJECT_BINARY_DIR}/dungeon.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(completions ${CMAKE_CURRENT_LIST_DIR}/completions)
install(FILES ${completions}/dungeon DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${completions}/_dungeon DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${completions}/dungeon.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

if(DUNGEON_UTF8PROC_SOURCE)
  include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
  dungeon_notices(notices libutf8proc-dev)
  file(WRITE ${PROJECT_BINARY_DIR}/NOTICES "${notices}")
  install(FILES ${PROJECT_BINARY_DIR}/NOTICES TYPE DOC)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Unspecified)
