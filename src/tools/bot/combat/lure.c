#include "tools/bot/combat/lure.h"

#include "tools/bot/combat/danger.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth_direct.h"
#include "tools/bot/judging/worth_foe.h"
#include "tools/bot/route.h"

enum { LONGEST_CHASE = 3 }; // steps
static const double ODDS_OF_FOLLOWING = 0.7;

typedef struct {
    const ActorView *foe;
    Tick moves_at, pace;
} Chaser;

static bool chases_blindly(Outlook *outlook, const ActorView *foe) {
    MonsterRef body = foe->form ? foe->form : foe->monster;
    return !foe->conjuring && bestiary_is_coming(outlook, foe) && bestiary_entry(outlook, body)->reach == 1 &&
           !content_monster(outlook->content, body)->dodges;
}

static Point step_toward(const Outlook *outlook, Point from, Point goal) {
    Point best = from;
    for (int i = 0; i < DIRECTION_COUNT && point_steps(from, goal) > 1; i++) {
        Point at = point_add(from, DIRECTIONS[i]);
        unsigned flags = route_flags(outlook, at);
        bool is_free = !(flags & (ROUTE_UNHARMED | CELL_SOLID)) &&
                       (!(flags & CELL_OCCUPIED) || point_equal(at, outlook->hero.at));
        if (is_free && point_distance_squared(at, goal) < point_distance_squared(best, goal))
            best = at;
    }
    return best;
}

static Worth worth_of_chase(Outlook *outlook, Chaser chaser, Point goal) {
    const Telegraphs *painted = outlook_telegraphs(outlook);
    Point way[LONGEST_CHASE + 1] = {chaser.foe->at};
    for (int i = 1; i <= LONGEST_CHASE; i++)
        way[i] = step_toward(outlook, way[i - 1], goal);
    EACH (const PaintedCell, cell, painted->cells) {
        int steps = int_divide_up(int_max(0, cell->lands_at - chaser.moves_at), chaser.pace);
        const Telegraph *attack = &painted->attacks.items[cell->telegraph];
        if (!point_equal(cell->at, way[int_min(steps, LONGEST_CHASE)]) ||
            !(content_power(outlook->content, attack->power)->affects & WHO_FRIENDLY) ||
            oversight_hides(&outlook->memory->oversight, attack))
            continue;
        double blow = danger_damage_of(outlook, attack, chaser.foe) *
                      content_rules(outlook->content)->turned_percent / 100;
        double damage = worth_of_harm(outlook, chaser.foe, blow);
        return damage > 0 ? worth_of_damage_to_foe(outlook, chaser.foe, damage) + worth_of_sigil(outlook, 1)
                          : 0;
    }
    return 0;
}

Worth lure_gain_at(Outlook *outlook, Point at) {
    TimelineView timeline = {0};
    Worth gain = 0;
    EACH (const ActorView, foe, outlook->foes) {
        if (point_steps(foe->at, at) > LONGEST_CHASE + 2 || !chases_blindly(outlook, foe))
            continue;
        if (!timeline.count)
            game_timeline(outlook->game, NULL, &timeline);
        EACH (const TimelineEntry, entry, timeline) {
            if (entry->kind != TIMELINE_ACTS || entry->actor != foe->id)
                continue;
            int speed = bestiary_entry(outlook, foe->form ? foe->form : foe->monster)->stats[STAT_SPEED];
            Chaser chaser = {foe, entry->at, STEP_DELAY * speed};
            gain += worth_of_chase(outlook, chaser, at) - worth_of_chase(outlook, chaser, outlook->hero.at);
            break;
        }
    }
    return ODDS_OF_FOLLOWING * gain;
}
