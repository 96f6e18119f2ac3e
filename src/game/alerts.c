#include "game/alerts.h"

static bool protects(const Traits *traits) {
    EACH (const Modifier, modifier, traits->modifiers) {
        Stat stat = modifier->stat;
        bool is_guard =
            stat == STAT_DEFENSE || stat == STAT_ARMOUR || stat == STAT_REFLECT || stat >= STAT_RESIST;
        if (stat == STAT_DAMAGE_TAKEN ? modifier->amount < 0 : is_guard && modifier->amount > 0)
            return true;
    }
    return false;
}

// The name of the condition if it is a defence that the hero no longer has; otherwise NULL.
static const char *lost_defence(const Game *game, const HeroView *after, ConditionView condition) {
    EACH (const ConditionView, kept, after->conditions)
        if (kept->status == condition.status && kept->sustained == condition.sustained)
            return NULL;
    const PowerDef *power = content_power(game_content(game), condition.sustained);
    const StatusDef *status = content_status(game_content(game), condition.status);
    if (condition.sustained)
        return protects(&power->traits) ? power->head.name : NULL;
    return !status->harmful && protects(&status->traits) ? status->head.name : NULL;
}

const char *game_lost_defence(const Game *game, const HeroView *before, const HeroView *after,
                              Command command) {
    const Scene *scene = game_scene(game);
    const char *lost = NULL;
    EACH (const ConditionView, condition, before->conditions) {
        bool dismissed = command.kind == COMMAND_USE && command.power == condition->sustained;
        lost = lost || dismissed ? lost : lost_defence(game, after, *condition);
    }
    // A short one may have come and gone within the command.
    EACH (const Event, event, game_events(game))
        if (!lost && event->kind == EVENT_STATUS && event->actor == scene->hero)
            lost = lost_defence(game, after, (ConditionView){.status = event->ref});
    bool in_danger = after->hunted || scene_cell(scene, after->at)->danger_at;
    return in_danger ? lost : NULL;
}

bool game_was_alarming(const Game *game) {
    const Scene *scene = game_scene(game);
    const ActorView *hero = scene_actor(scene, scene->hero);
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_FLOOR || (event->kind == EVENT_DAMAGE && event->actor == scene->hero))
            return true;
    return hero && scene_cell(scene, hero->at)->danger_at;
}

bool game_conjure_leaves_time(const Game *game, Tick lands_at) {
    TimelineView timeline;
    game_timeline(game, NULL, &timeline);
    for (int i = 1; i < timeline.count; i++) {
        const TimelineEntry *entry = &timeline.items[i];
        if (entry->kind == TIMELINE_ACTS && entry->actor == game_scene(game)->hero && entry->at < lands_at)
            return true;
    }
    return false;
}
