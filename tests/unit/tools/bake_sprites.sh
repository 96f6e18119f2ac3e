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
