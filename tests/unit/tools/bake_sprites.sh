#!/bin/sh
# The sprite baker: every source has a committed PNG, text as Windows saves it bakes the same, and a mistake
# is named by its place. Usage: bake_sprites.sh BAKER
set -eu
assets=$(dirname "$(readlink -f "$0")")/../../../assets
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir "$work/sprites" "$work/clean" "$work/windows"

"$1" "$assets/source" "$work/clean"
for source in "$assets/source/palette.txt" "$assets"/source/sprites/*.txt; do
    { printf '\357\273\277' && sed 's/$/\r/' "$source"; } >"$work/${source#"$assets/source/"}"
done
"$1" "$work" "$work/windows"
diff -r "$work/clean" "$work/windows"
for baked in "$work"/clean/*; do
    ls "$assets/sprites/${baked##*/}" >/dev/null
done

printf '; a comment\n\n@lost from nowhere\n' >"$work/sprites/mistake.txt"
if "$1" "$work" "$work/windows" 2>"$work/errors"; then
    echo "a sprite with no base was baked"
    exit 1
fi
grep -F "mistake.txt:3: unknown base 'nowhere'" "$work/errors"

# Each step gives the picture that is drawn out for it.
rm "$work"/sprites/*
sprite() {
    printf '@%s\n' "$1"
    shift
    for _ in $(seq 16); do
        printf '%s................\n' "${1:-}" | cut -c1-16
        [ $# = 0 ] || shift
    done
}
expect_pose() {
    step=$1
    shift
    { sprite base oy s && printf '@posed from base\n%s\n' "$step" && sprite drawn "$@"; } >"$work/sprites/pose.txt"
    "$baker" "$work" "$work/clean"
    cmp "$work/clean/posed.png" "$work/clean/drawn.png"
}
baker=$1
expect_pose 'move 0,0,1,0 1,1' . soy
expect_pose 'copy 0,0,1,0 1,1' oy soy
expect_pose 'erase 0,0,0,1' .y
expect_pose 'flip 0,0,1,1' yo .s
expect_pose 'flop 0,0,1,1 1,0' .s .oy
expect_pose 'turn 0,0,1,1 90 1,1' .so ..y
expect_pose 'lean 0,0,1,1 2' ..oy s
expect_pose 'tilt 0,0,1,1 2' o s .y
expect_pose 'stretch 0,0,1,1 2,0 1,0' ooyy ss
expect_pose 'recolour 0,0,0,1 oy WW' Wy s
expect_pose 'draw 0,0 .W .L' oW sL

for step in 'move 0,0,1,1' 'move 1,1,0,0 1,1' 'turn 0,0,1,1 left 0,0' 'stretch 0,0,1,1 -2,0' 'draw 0,0 ?' 'recolour 0,0,1,1 oy W'; do
    { sprite base oy && printf '@posed from base\n%s\n' "$step"; } >"$work/sprites/pose.txt"
    if "$baker" "$work" "$work/clean" 2>"$work/errors"; then
        echo "'$step' was baked"
        exit 1
    fi
    grep -F "pose.txt:19: " "$work/errors"
done
