#!/bin/sh
# Fails if a link in the manual leads nowhere, or if the manual or a comment names a missing path.
set -eu
cd "$(dirname "$0")/../.."

# The files that worked examples tell the reader to make.
examples='/(fonts/|777\.json|crack\.c|crack\.txt|tally\.c)$'

# The anchors that a page's headings give it.
anchors() {
    sed -n '/^```/,/^```/d; s/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

check_links() {
    grep -oE '\]\([^)]+\)|src="[^"]+"' "$1" | sed -E 's/^(\]\(|src=")//; s/.$//' | grep -v '://' | sort -u |
        while IFS='#' read -r file anchor; do
            target=$1
            [ -z "$file" ] || target=$(dirname "$1")/$file
            if [ ! -e "$target" ]; then
                echo "$1: the link to $file leads nowhere"
            elif [ -n "$anchor" ] && ! anchors "$target" | grep -qxF -- "$anchor"; then
                echo "$1: $target has no heading #$anchor"
            fi
        done
}

# Paths from the root, in backquotes. Those with a placeholder (NAME, <id> or **) are left out.
check_paths() {
    grep -oE '`(src|tests|data|assets|mods|scripts|packaging|docs|\.ci)/[^` ]*' "$1" | cut -c2- |
        grep -vE "[A-Z]{2}|<|\\*\\*|$examples" | sort -u | while read -r path; do
        ls -d $path >/dev/null 2>&1 || echo "$1: there is no $path" # unquoted, since it may be a pattern
    done
}

# Source files that are named by the end of their path, such as `rules/report.c`.
check_sources() {
    grep -oE '`[a-z_/]+\.[ch]`' "$1" | tr -d '`' | grep -vE "$examples" | sort -u | while read -r name; do
        echo "$sources" | grep -q "/$name\$" || echo "$1: there is no source file $name"
    done
}

sources=$(find ./src ./tests -name '*.[ch]')
problems=$(
    check_links CHANGELOG.md
    for page in README.md CONTRIBUTING.md $(find docs -name '*.md'); do
        check_links "$page"
        check_paths "$page"
        check_sources "$page"
    done
    grep -rIoE --exclude-dir=saves 'docs/[a-z/-]+\.md' src tests data mods assets/source scripts packaging .ci |
        while IFS=: read -r file page; do
            [ -e "$page" ] || echo "$file: there is no $page"
        done
)
[ -z "$problems" ] || { echo "$problems" && exit 1; }
