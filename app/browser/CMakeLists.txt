set(MILLWRIGHT_LINK_EFFORT -Os CACHE STRING "-O1 links far sooner, and makes a larger program")
millwright_library(millwright-browser OBJECT -O1 .)
target_link_libraries(millwright-browser PUBLIC millwright-gui)


add_executable(millwright)
target_link_libraries(millwright PRIVATE millwright-browser)
set_target_properties(millwright PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/web/workers/library.js")
target_link_options(millwright PRIVATE ${MILLWRIGHT_LINK_EFFORT} --no-entry "--js-library=${PROJECT_SOURCE_DIR}/web/workers/library.js"
    -Wno-version-check # of Binaryen
    -Wno-pthreads-mem-growth -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2GB
    -sSTACK_SIZE=2MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
    -sPTHREAD_POOL_SIZE_STRICT=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8)
