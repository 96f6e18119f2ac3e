#!/bin/sh
# The plots' JSON Schema takes every plot that ships, and refuses bad ones. Needs the `jsonschema` command.
set -eu
cd "$(dirname "$0")/../.."
schema=editors/plot.schema.json

jsonschema $(find data mods -path '*data/plots/*.json' | sed 's/^/-i /') $schema
echo '{"id": 1, "name": "Only a change"}' | jsonschema $schema
while read -r plot; do
    if echo "$plot" | jsonschema $schema 2>/dev/null; then
        echo "The schema takes $plot" && exit 1
    fi
done <<'END'
{"name": "No id"}
{"id": "1"}
{"id": 0}
{"id": 1, "guid": "1234"}
{"id": 1, "dialog": []}
{"id": 1, "usual": "yes"}
{"id": 1, "flags": {"id": 1}}
{"id": 1, "flags": [{"id": 1, "on_set": ["jounral,Misspelt."]}]}
{"id": 1, "dialogue": [{"id": "a", "text": "b", "choices": [{"next": "a"}]}]}
{"id": 1, "triggers": [{"on": "birthday"}]}
END
