cmake_minimum_required(VERSION 3.20)
project(sigildeep VERSION 0.2.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SIGILDEEP_WERROR "Treat warnings as errors" OFF)
option(SIGILDEEP_LTO "Optimise the program as a whole, for packages and benchmarks; each link is then slow" OFF)
option(SIGILDEEP_SANITIZE "Build with ASan and UBSan" OFF)
option(SIGILDEEP_SANITIZE_PIXELS "With those, check the pixel loops too, which takes most of the time" ON)
option(SIGILDEEP_FUZZ "Build the fuzzers with libFuzzer; needs clang" OFF)

add_compile_definitions(_POSIX_C_SOURCE=200809L $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla -Wundef -Wcast-qual
                    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation> $<$<BOOL:${SIGILDEEP_WERROR}>:-Werror>)
if(WIN32)
    # _POSIX_C_SOURCE selects MinGW's standard printf, but gcc would check our formats against Microsoft's.
    add_compile_options(-Wno-format)
endif()
# gcc's usual tuning copies structs with `rep`, which is slow to start, and previews copy a great many. This one calls
# memcpy, and the program still runs on any x86-64. -mstringop-strategy is more direct, but clang-tidy rejects it.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mtune=znver2)
endif()
add_compile_options($<$<BOOL:${SIGILDEEP_FUZZ}>:-fsanitize=fuzzer-no-link>)
if(SIGILDEEP_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
    add_link_options(-fsanitize=address,undefined)
endif()
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${SIGILDEEP_LTO})

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET physfs)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip zlib)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(UNIBREAK REQUIRED IMPORTED_TARGET libunibreak)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image>=2.6 SDL2_mixer>=2.6 SDL2_ttf>=2.20)
# SDL.h would pull in every processor intrinsic, which takes longer to parse than all the rest.
target_compile_definitions(PkgConfig::SDL INTERFACE SDL_DISABLE_IMMINTRIN_H SDL_MAIN_HANDLED)
if(WIN32)
    # SDL's flags would rename main(), which loses wildcards, and would take the console from sigildeep.com.
    list(FILTER SDL_LINK_LIBRARIES EXCLUDE REGEX "mingw32[.a]*$|SDL2main")
    set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "" INTERFACE_LINK_OPTIONS ""
                          INTERFACE_LINK_LIBRARIES "${SDL_LINK_LIBRARIES}")
endif()

# src/base/platform/ has a folder for each kind of system, and packaging/ a file.
if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()
add_subdirectory(src)
if(NOT WIN32)
    enable_testing()
    add_subdirectory(tests)
endif()
include(packaging/packaging.cmake)
