#!/bin/sh
# scripts/check-layers passes a sound tree and names each kind of fault in a broken one.
set -eu
root=$(dirname "$(readlink -f "$0")")/../../..
tree=$(mktemp -d)
trap 'rm -r "$tree"' EXIT

cp "$root/src/CMakeLists.txt" "$tree"
mkdir "$tree/base" "$tree/bot" "$tree/menus"
echo '#include "base/b.h"' >"$tree/base/a.h"
echo '#include "base/b.h"' >"$tree/base/a.c"
echo '#include "game/game.h"' >"$tree/bot/a.c"
echo '#include <SDL.h>' >"$tree/menus/a.c"
"$root/scripts/check-layers" "$tree"

# refuses FILE HEADER MESSAGE
refuses() {
    echo "#include $2" >"$tree/$1"
    if output=$("$root/scripts/check-layers" "$tree" 2>&1); then
        echo "$1 was allowed to include $2"
        exit 1
    fi
    echo "$output" | grep -F "$3"
    rm "$tree/$1"
}

refuses base/up.c '"content/content.h"' 'src/base/up.c:1: error: base/ may not include content/content.h'
refuses base/up.c '"../content/content.h"' 'as "layer/file.h"'
refuses menus/peek.c '"world/map.h"' 'menus/ may not include world/map.h'
refuses bot/draw.c '<SDL.h>' 'bot/ must build without SDL'
refuses bot/peek.c '"game/game_state.h"' 'game/game_state.h is private'
refuses base/b.h '"base/a.h"' 'in a loop'
refuses base/b.c '"base/a.h"' 'in a loop'
