#!/bin/sh
# tutorial.sh BUILD_DIR: follows docs/modding/tutorial.md with an installed copy, checking the mod after every file.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/game" >/dev/null
cd "$work"
export PATH="$work/game/bin:$PATH" XDG_DATA_HOME="$work/home"
page=$(find game -name tutorial.md)

# The example whose first line names this file. JSON cannot keep that line.
example() {
    sed -n "\|^# $1\$|,/^\`\`\`/p" "$page" | sed '$d' | case $1 in *.json) sed 1d ;; *) cat ;; esac
}

sigildeep new-mod cellar >/dev/null
sigildeep scenario --mod cellar cellar/tests/ember_dart.txt
if sigildeep new-mod cellar; then exit 1; fi
for file in $(sed -n 's|^# \(cellar/.*\)|\1|p' "$page"); do
    mkdir -p "$(dirname "$file")"
    example "$file" >"$file"
    sigildeep check --strict --mod cellar
done
sigildeep scenario --mod cellar cellar/tests/cellar.txt
sigildeep floor --mod cellar --seed 1 --depth 2 --json | grep -q '"id":"cellarer"'
sigildeep floor --mod cellar --seed 1 --id bottle_racks | grep -q '>'
sigildeep simulate --mod cellar --runs 4 --last-depth 3 --records runs.txt >/dev/null
grep -q '"bottle_racks","tasting_room".*"crypt_3"' runs.txt
sigildeep describe class ranger --mod cellar | grep -q '^power=frost_nail  *# cellar/data/classes.txt:4$'
sigildeep simulate --mod cellar --compare --runs 1 --class ranger --policy naive | grep -q '^won, %'

sed -i 's/damage,ice/damage,icy/' cellar/data/frost_nail.txt
sed -n '/^```text/,/^```$/p' "$page" | grep -v '^```' >expected
sigildeep check --mod cellar | head -3 | diff expected -
