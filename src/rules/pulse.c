#include "rules/pulse.h"

#include "rules/ai/awareness.h"
#include "rules/effects/effect_call.h"
#include "rules/narration.h"
#include "rules/report.h"
#include "rules/symbols.h"

static const ThemeDef *theme_of(const World *world) {
    return content_theme(world->content, world->level.theme);
}

Tick pulse_due_at(const World *world) {
    if (!theme_of(world)->pulse || !awareness_hunted(world))
        return 0;
    return world->next_round_at + (symbols_pulse_in(world) - 1) * ROUND_TICKS;
}

void pulse_set_off(World *world, const StatBlock *ringer) {
    const ThemeDef *theme = theme_of(world);
    if (!theme->pulse)
        return;
    int rounds_early = ringer ? symbols_pulse_in(world) : 0;
    world->level.pulse_count = 0;
    Point at = world_hero(world)->at;
    Release release = ringer ? effect_release_by(world, ringer, theme->pulse)
                             : release_in_place(&(Caster){.side = SIDE_WILD}, theme->pulse, at);
    release.origin = release.aim.cell = at;
    report_cue(world, theme->pulse_cue, at);
    const DefHead *name = &content_power(world->content, theme->pulse)->head;
    NARRATE(world, 0,
            MSG_WITH(ringer ? MSG_PATTERN("{pulse} comes early.") : MSG_PATTERN("{pulse} comes."),
                     msg_name(INK_SIGIL, name)));
    jobs_push(&world->jobs, &(Job){JOB_STRIKE, .at = at, .release = release});
    EACH_CREATURE (block, &world->level)
        jobs_push_hook(&world->jobs, block, HOOK_PULSE, release.caster.creature, rounds_early, 0);
}

void pulse_end_round(World *world, bool hunted) {
    if (!theme_of(world)->pulse || !hunted)
        return;
    if (symbols_pulse_in(world) == 1)
        pulse_set_off(world, NULL);
    else
        world->level.pulse_count++;
}

void pulse_delay(World *world, int rounds) {
    if (theme_of(world)->pulse)
        world->level.pulse_count =
            symbols_pulse_period(world) - int_clamp(symbols_pulse_in(world) + rounds, 1, MOST_PULSE_ROUNDS);
}
