#include "audio/soundscape.h"

enum { FIRST_HUNTER_PERCENT = 60, MORE_PERCENT = 20 };

// Each further hunter adds to it, and so does each blow that one is winding up.
static int danger_percent(const Scene *scene) {
    int threats = 0;
    EACH (const ActorView, actor, scene->actors)
        if (actor_is_foe(actor) && actor->awareness == AWARE_HUNTING)
            threats += actor->conjuring ? 2 : 1;
    return threats ? int_min(100, FIRST_HUNTER_PERCENT + (threats - 1) * MORE_PERCENT) : 0;
}

Soundscape soundscape_of(const Content *content, const Scene *scene, bool boss_fight) {
    const FloorDef *floor = content_floor(content, scene->floor);
    const ThemeDef *theme = content_theme(content, scene->theme);
    Soundscape scape = {.music = floor->music ? floor->music : theme->music,
                        .ambience = theme->ambience_sfx,
                        .transpose = theme->transpose};
    if (boss_fight && floor->boss_music) {
        scape.music = floor->boss_music;
    } else if (scape.music == theme->music) {
        scape.danger = theme->danger_sfx;
        scape.danger_percent = danger_percent(scene);
    }
    return scape;
}
