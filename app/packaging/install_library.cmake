# The library, its headers and what `find_package` reads.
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
