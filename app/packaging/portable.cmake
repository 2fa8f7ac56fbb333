# A toolchain whose output needs only glibc 2.28. `./dev release` puts its compiler in build/conda.
get_filename_component(build_folder ${CMAKE_CURRENT_LIST_DIR}/../../build ABSOLUTE)
set(CMAKE_C_COMPILER ${build_folder}/conda/portable/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${build_folder}/conda/portable/bin/x86_64-conda-linux-gnu-g++)

# The program's libraries are this system's archives. Only their own headers are shown, since those
# beside them are of a newer C library.
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu)
set(CURL_INCLUDE_DIR ${build_folder}/portable/system_headers CACHE PATH "")
file(MAKE_DIRECTORY ${CURL_INCLUDE_DIR})
foreach(header IN ITEMS x86_64-linux-gnu/curl histedit.h curses.h ncurses_dll.h termcap.h unctrl.h)
  get_filename_component(name ${header} NAME)
  file(CREATE_LINK /usr/include/${header} ${CURL_INCLUDE_DIR}/${name} SYMBOLIC)
endforeach()
set(Boost_USE_STATIC_LIBS ON)
set(DUNGEON_UTF8PROC_SOURCE ${build_folder}/sources/utf8proc CACHE PATH "")

# GCC's own specs replace conda's, which would have the program look for libraries in this checkout.
set(specs ${build_folder}/portable/gcc.specs)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -dumpspecs OUTPUT_FILE ${specs})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-specs=${specs} -static-libstdc++ -static-libgcc")
set(CMAKE_MODULE_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
