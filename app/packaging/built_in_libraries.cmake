# What the library needs, for a system other than this one: a browser, Windows or an older Linux.
# Boost, fmt and nlohmann-json are this system's headers, and utf8proc is compiled from its source.

# Only each library's own folder is shown, since the headers beside it are for this system alone.
function(dungeon_header_library target folder)
  find_path(${folder}_PARENT ${folder} PATHS /usr/include /usr/local/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(headers ${PROJECT_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${${folder}_PARENT}/${folder} ${headers}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endfunction()

dungeon_header_library(Boost::headers boost)
dungeon_header_library(nlohmann_json::nlohmann_json nlohmann)
dungeon_header_library(fmt::fmt fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
if(EMSCRIPTEN)
  # Every byte is downloaded, and the library formats nothing by locale or as a long double.
  target_compile_definitions(fmt::fmt INTERFACE FMT_STATIC_THOUSANDS_SEPARATOR=','
                             FMT_USE_LONG_DOUBLE=0)
endif()

enable_language(C)
add_library(utf8proc STATIC ${DUNGEON_UTF8PROC_SOURCE}/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${DUNGEON_UTF8PROC_SOURCE})
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
if(NOT EMSCRIPTEN)
  set_target_properties(utf8proc PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
add_library(PkgConfig::utf8proc ALIAS utf8proc)
