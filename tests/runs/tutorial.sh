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

powers=$(find game -path '*/sigildeep/data/powers.txt')
cp "$powers" powers.txt
sed -i '/^key=fireball$/,/^$/s/^radius=1$/radius=3/' "$powers"
sigildeep describe power fireball | grep -q '^radius=3 '
cp powers.txt "$powers"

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
sigildeep simulate --mod cellar --compare --runs 2 --class ranger --last-depth 2 >report.txt
grep -q '^won, %' report.txt
grep -Eq '^frost_nail +0 +0 +2 +[1-9].* too few runs to tell$' report.txt
grep -Eq '^wild_swing|^roll_barrel' report.txt && exit 1 # no Ranger can have either
grep -Eq '^cellarer +[12] ' report.txt
grep -q "^No run was played as the mod's taster" report.txt
sigildeep simulate --mod cellar --compare --class taster --last-depth 1 | grep -Eq '^wild_swing +0 +0 +1 +[1-9]'

touch cellar/data/cellar.txt~ cellar/.hidden
sigildeep pack cellar
if sigildeep pack cellar; then exit 1; fi
if grep -q 'cellar.txt~\|.hidden' cellar.zip; then exit 1; fi
sigildeep scenario --mod cellar.zip cellar/tests/cellar.txt
sigildeep install cellar.zip --saves saves
grep -qx 'on=cellar.zip' saves/mods.txt

for file in $(sed -n 's|^# \(prizefight/.*\)|\1|p' "$page"); do
    mkdir -p "$(dirname "$file")"
    example "$file" >"$file"
done
sigildeep check --strict --mod prizefight
sigildeep simulate --mod prizefight --runs 3 | grep -q '^The bot won 3 of 3'

sed -i 's/damage,ice/damage,icy/' cellar/data/frost_nail.txt
sed -n '/^```text/,/^```$/p' "$page" | grep -v '^```' >expected
sigildeep check --mod cellar | head -3 | diff expected -
if sigildeep pack cellar broken.zip || [ -e broken.zip ] || sigildeep install cellar --saves saves; then exit 1; fi
cmp cellar.zip saves/mods/cellar.zip
