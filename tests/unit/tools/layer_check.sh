#!/bin/sh
# scripts/check-layers and check-calls pass a sound tree, and name each kind of fault in a broken one.
set -eu
root=$(dirname "$(readlink -f "$0")")/../../..
tree=$(mktemp -d)
trap 'rm -r "$tree"' EXIT

cp "$root/src/CMakeLists.txt" "$tree"
mkdir -p "$tree/base/platform" "$tree/tools/bot" "$tree/menus" "$tree/text/tooltips"
echo '#include "base/b.h"' >"$tree/base/a.h"
echo '#include "base/b.h"' >"$tree/base/a.c"
echo '#include "game/game.h"' >"$tree/tools/bot/a.c"
echo '#include "rules/symbols.h"' >"$tree/text/tooltips/a.c"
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
refuses base/platform/up.c '"content/defs/refs.h"' 'base/ may not include content/defs/refs.h'
refuses text/up.c '"rules/symbols.h"' 'text/ may not include rules/symbols.h'
refuses menus/peek.c '"world/map.h"' 'menus/ may not include world/map.h'
refuses tools/bot/draw.c '<SDL.h>' 'bot/ must build without SDL'
refuses tools/bot/peek.c '"game/game_state.h"' 'game/game_state.h is private'
refuses base/b.h '"base/a.h"' 'in a loop'
refuses base/b.c '"base/a.h"' 'in a loop'

mkdir "$tree/menus/crowd"
for number in $(seq 30); do : >"$tree/menus/crowd/m$number.c"; done
! "$root/scripts/check-layers" "$tree" 2>"$tree/output" || exit 1
grep -F 'src/menus/crowd: error: 30 modules' "$tree/output"

# compile NAME BODY: builds a file that sees all three functions without any header.
compile() {
    echo "void a(void); void b(void); void c(void); void $1(void) { $2 }" >"$tree/$1.c"
    cc -c "$tree/$1.c" -o "$tree/src/x.dir/$1.c.o"
    echo "cc -o src/x.dir/$1.c.o -c $1.c" >>"$tree/compile_commands.json"
}
mkdir -p "$tree/src/x.dir"
compile a 'b();'
compile b 'c();'
compile c ''
"$root/scripts/check-calls" "$tree"
compile c 'a();'
! "$root/scripts/check-calls" "$tree" 2>"$tree/output" || exit 1
grep -F 'in a circle' "$tree/output"
