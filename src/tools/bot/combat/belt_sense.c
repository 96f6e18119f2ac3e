#include "tools/bot/combat/belt_sense.h"

#include "tools/bot/route.h"

enum { MOST_ROUNDS = 12 };

static const TerrainDef *ground_at(const Outlook *outlook, Point at) {
    return content_terrain(outlook->content, scene_cell(outlook->scene, at)->ground);
}

// Whatever is on a belt is taken to move along too.
Point belt_sense_next(const Outlook *outlook, Point at) {
    if (!ground_at(outlook, at)->carries || outlook->hero.stats[STAT_FLYING] > 0 ||
        outlook->hero.stats[STAT_STEADY] > 0)
        return at;
    Point to = point_add(at, terrain_heading(ground_at(outlook, at)));
    bool is_stopped = !ground_at(outlook, to)->carries && !point_equal(to, outlook->hero.at) &&
                      route_flags(outlook, to) & (CELL_SOLID | CELL_OCCUPIED | CELL_STAIRS);
    return is_stopped ? at : to;
}

Point belt_sense_at(const Outlook *outlook, Point at, Tick since, Tick when) {
    for (int rounds = int_min(when / ROUND_TICKS - since / ROUND_TICKS, MOST_ROUNDS); rounds > 0; rounds--)
        at = belt_sense_next(outlook, at);
    return at;
}

bool belt_sense_is_riding(const Outlook *outlook) {
    return !point_equal(belt_sense_next(outlook, outlook->hero.at), outlook->hero.at);
}
