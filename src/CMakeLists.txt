# One target per folder. scripts/check-layers reads these lines to learn what each folder may include.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system) # base/ has a folder for each
function(layer name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c ${name}/${system}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

layer(base PkgConfig::CJSON Threads::Threads)
layer(content base PkgConfig::PHYSFS)
layer(protocol base content)
layer(world base content protocol)
layer(rules base content protocol world)
layer(dungeon base content world)
layer(game base content protocol world rules dungeon)
layer(bot base content protocol game)
layer(cli base content protocol dungeon game bot m ${CMAKE_DL_LIBS})
layer(render base content protocol PkgConfig::SDL m)
layer(audio base content protocol PkgConfig::SDL m)
layer(menus base content protocol game render audio)
layer(app base content protocol dungeon game cli render audio menus)

if(NOT SIGILDEEP_SANITIZE_PIXELS)
    set_source_files_properties(render/brush.c render/image.c render/lights.c render/shade.c
                                PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-O3")
endif()

include(render/fonts.cmake)
include(cli/program.cmake)
include(bake/sprites.cmake)
include(bake/sounds.cmake)
