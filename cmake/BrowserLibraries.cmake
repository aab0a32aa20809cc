# For the browser, the libraries are compiled with the program, from the folders in MILLWRIGHT_LIBRARY_SOURCES.
set(from "${MILLWRIGHT_LIBRARY_SOURCES}")

function(millwright_borrowed name alias effort headers)
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    add_library(${alias} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${headers})
    target_compile_options(${name} PRIVATE -w ${effort})
endfunction()

millwright_borrowed(sqlite3 SQLite3::SQLite3 -Oz "${from}/sqlite3" "${from}/sqlite3/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE
    SQLITE_OMIT_UTF16 SQLITE_OMIT_JSON SQLITE_OMIT_DESERIALIZE SQLITE_OMIT_AUTHORIZATION SQLITE_OMIT_TRACE
    SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_MAX_MMAP_SIZE=0 SQLITE_TEMP_STORE=3)

millwright_borrowed(zstd zstd::libzstd_static -O2 "${from}/libzstd/lib"
    "${from}/libzstd/lib/common/*.c" "${from}/libzstd/lib/compress/*.c" "${from}/libzstd/lib/decompress/*.c")
# The tables use only its fastest levels.
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_STRIP_ERROR_STRINGS ZSTD_TRACE=0 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
foreach(method DFAST GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
    target_compile_definitions(zstd PRIVATE ZSTD_EXCLUDE_${method}_BLOCK_COMPRESSOR)
endforeach()
target_include_directories(zstd PRIVATE "${from}/xxhash")

millwright_borrowed(hwy hwy::hwy -Os "${from}/highway" "${from}/highway/hwy/abort.cc" "${from}/highway/hwy/targets.cc")
millwright_borrowed(xxhash xxhash::xxhash -O2 "${from}/xxhash" "${from}/xxhash/xxhash.c")
millwright_borrowed(utf8proc utf8proc::utf8proc -Os "${from}/utf8proc" "${from}/utf8proc/utf8proc.c")

millwright_borrowed(imgui imgui::imgui -Os "${from}/imgui;${from}/imgui/backends;${from}/imgui/misc/cpp"
    "${from}/imgui/imgui.cpp" "${from}/imgui/imgui_draw.cpp" "${from}/imgui/imgui_tables.cpp" "${from}/imgui/imgui_widgets.cpp"
    "${from}/imgui/backends/imgui_impl_opengl3.cpp" "${from}/imgui/misc/cpp/imgui_stdlib.cpp")
target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT)
