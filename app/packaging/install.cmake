# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dungeon)
install(TARGETS dungeon_model dungeon_view dungeon_controller EXPORT dungeon-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY model/include/ view/include/ controller/include/ TYPE INCLUDE)
install(EXPORT dungeon-targets NAMESPACE dungeon:: DESTINATION ${package_folder})
# A program written against one release works with every later one.
write_basic_package_version_file(dungeon-config-version.cmake COMPATIBILITY AnyNewerVersion)
math(EXPR next_fmt_major "${fmt_VERSION_MAJOR} + 1")
configure_file(${CMAKE_CURRENT_LIST_DIR}/dungeon-config.cmake.in dungeon-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/dungeon-config.cmake
              ${PROJECT_BINARY_DIR}/dungeon-config-version.cmake
        DESTINATION ${package_folder})
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN __pycache__ EXCLUDE)

if(DUNGEON_BUILD_PROGRAM)
  install(TARGETS dungeon)
  # The page names the manual's folder, which is known only once `--prefix` has been given.
  install(CODE "
    set(PROJECT_VERSION ${PROJECT_VERSION})
    get_filename_component(manual \"${CMAKE_INSTALL_DOCDIR}\" ABSOLUTE
                           BASE_DIR \"\${CMAKE_INSTALL_PREFIX}/\")
    configure_file(\"${CMAKE_CURRENT_LIST_DIR}/dungeon.6.in\" \"${PROJECT_BINARY_DIR}/dungeon.6\" @ONLY)")
  install(FILES ${PROJECT_BINARY_DIR}/dungeon.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dungeon authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The program, and the C++20 library under it.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libcurl is loaded at run time, so it cannot be detected. The rest is for users of the library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 (>= 7.85), ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev (>= ${fmt_VERSION}), libutf8proc-dev, pkgconf")
# Staging by DESTDIR leaves the prefix as it will be on the user's machine.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
include(CPack)
