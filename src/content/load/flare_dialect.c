
#include "content/load/flare_dialect.h"

#include <string.h>

enum { TELLING_KEYS = 2 };

// Flare's key, and ours that comes nearest.
static const char *const COUNTERPARTS[][2] = {{"requires_mp", "cost=mana,N"},
                                              {"requires_hp", "cost=health,N"},
                                              {"new_state", "state"},
                                              {"soundfx", "sfx"},
                                              {"soundfx_hit", "impact_sfx"},
                                              {"base_damage", "effect=damage,TYPE,FORMULA"},
                                              {"modifier_damage", "effect=damage,TYPE,FORMULA"},
                                              {"trait_elemental", "effect=damage,TYPE,FORMULA"},
                                              {"use_hazard", "handler"},
                                              {"lifespan", "range"},
                                              {"starting_pos", "target"},
                                              {"post_effect", "effect=status,STATUS,ROUNDS"},
                                              {"post_power", "effect=power,POWER"},
                                              {"spawn_type", "effect=spawn,MONSTER"},
                                              {"buff", "target=self"},
                                              {"item_type", "slot"},
                                              {"bonus", "modify=STAT,N"},
                                              {"quality", "artifact"},
                                              {"animations", "sprite"},
                                              {"threat_range", "sight"},
                                              {"melee_range", "attack"}};

bool flare_dialect_report(Loader *loader, const char *file, Span text) {
    bool seen[COUNT_OF(COUNTERPARTS)] = {false};
    const char *advice = "";
    int count = 0;
    Place first = {file, 1, 1};
    Span line;
    Span key;
    Span value;
    for (int number = 1; text.length; number++) {
        line = (Span){text.start, (int)strcspn(text.start, "\n")};
        text = span_between(span_end(line) + (line.length < text.length), span_end(text));
        if (!span_cut(line, '=', &key, &value))
            continue;
        for (int i = 0; i < COUNT_OF(COUNTERPARTS); i++) {
            if (seen[i] || !span_is(key, COUNTERPARTS[i][0]))
                continue;
            seen[i] = true;
            first.line = count++ ? first.line : number;
            advice = text_format(loader->arena, "%s; for '%s' write %s", advice, COUNTERPARTS[i][0],
                                 COUNTERPARTS[i][1]);
        }
    }
    if (count >= TELLING_KEYS)
        loader_error(loader, first, "this file is written for Flare, whose keys are not ours%s", advice);
    return count >= TELLING_KEYS;
}
