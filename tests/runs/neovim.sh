#!/bin/sh
# neovim.sh BUILD_DIR: Neovim, set up as the manual says, gets problems, completion, hover, definitions and references.
set -eu
command -v nvim >/dev/null || exit 77
page=$(cd "$(dirname "$0")/../.." && pwd)/docs/modding/editors.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH="$1:$PATH" XDG_CACHE_HOME="$work" XDG_STATE_HOME="$work" XDG_DATA_HOME="$work"
mkdir -p "$work/мой мод/data"
cd "$work/мой мод"

sed -n '/^```lua/,/^```/{/^```/!p}' "$page" >"$work/init.lua"
printf '[power]\r\nkey=fireball\r\neffect+=heal,1,says="🔥",if=has(burning)\r\n' >data/a.txt
cat >"$work/test.vim" <<'END'
let g:Problems = {-> v:lua.vim.diagnostic.get(0)}
call feedkeys("GA and hs\<Esc>", 'tx')
call wait(60000, {-> !empty(g:Problems())})
call assert_equal([[2, len(getline(3)) - 2]], map(g:Problems(), {_, problem -> [problem.lnum, problem.col]}))
call feedkeys("Axx\<Esc>ciwtarget.has(burnin\<Esc>", 'tx')
set completeopt=menuone
autocmd CompleteChanged * ++once call feedkeys(")\<Esc>", 't')
call feedkeys("A\<C-X>\<C-O>", 'tx!')
call assert_match('target.has(burning)$', getline(3))
call assert_equal(0, wait(60000, {-> empty(g:Problems())}))
call feedkeys('$hK', 'tx')
call wait(60000, {-> winnr('$') > 1})
call assert_match('Each round', join(getbufline(winbufnr(2), 1, '$')))
call feedkeys("\<C-]>", 'tx')
call assert_equal('id=burning', getline('.'))
call feedkeys('$gr', 'tx')
call assert_equal(0, wait(60000, {-> len(getqflist()) > 10}))
call writefile(v:errors, '../errors')
qall!
END
timeout 200 nvim --headless -n -i NONE -u "$work/init.lua" data/a.txt -S "$work/test.vim" </dev/null
! grep . "$work/errors" && [ -e "$work/errors" ]
