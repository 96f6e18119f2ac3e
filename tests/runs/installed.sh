#!/bin/sh
# installed.sh BUILD_DIR: an installed copy that has been moved uses its own data and the user's folder.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved"
cd "$work"
export XDG_DATA_HOME="$work/home"
mkdir home

moved/bin/sigildeep check --strict >/dev/null
printf '[class]\nid=tinker\nbase=warden\n' >moved/share/sigildeep/data/zz.txt
moved/bin/sigildeep describe class tinker >/dev/null
for language in ru zh_CN; do
    moved/bin/sigildeep describe class tinker --language $language >/dev/null
done
moved/bin/sigildeep simulate --class tinker --until-depth 1 --saves home/sigildeep >/dev/null
moved/bin/sigildeep inspect --json | grep -q '"class":"tinker"'
moved/bin/sigildeep floor --seed 1 --depth 1 --png floor.png >/dev/null
[ -s floor.png ]

# An empty XDG_DATA_HOME counts as unset.
moved/bin/sigildeep simulate --class tinker --until-depth 1 --saves "$work/home/.local/share/sigildeep" >/dev/null
XDG_DATA_HOME= HOME="$work/home" moved/bin/sigildeep inspect --json | grep -q '"class":"tinker"'
