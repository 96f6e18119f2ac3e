#include "render/playback/floating.h"

#include <string.h>

enum { MOST_TEXTS = 48, MOST_ON_A_CREATURE = 4, RINGS = 3, SETTLE_MS = 170 };
// What it costs for a text to come to rest on something. Going straight back at the attacker costs 2.
enum { ON_CREATURE = 3, ON_TEXT = 20 };

static const float CHEST = 0.2F; // cells above a creature's centre
static const float DRIFT = 0.55F, RING_PITCH = 0.4F;

// It leaps most of the way, and then creeps.
Position floating_text_at(const FloatingText *floating, Millis now) {
    float left = 1 - period_progress((Period){floating->period.start, SETTLE_MS}, now);
    return position_between(floating->from, floating->to,
                            0.85F * (1 - left * left) + 0.25F * period_progress(floating->period, now));
}

// Half its width and height in cells, erring large.
static Position extent_of(const FloatingText *floating) {
    if (floating->icon)
        return (Position){0.28F, 0.28F};
    size_t letters = floating->words.kind ? strlen(floating->words.text) : abs(floating->amount) > 9 ? 3 : 2;
    return (Position){0.0062F * (float)floating->size * (float)letters, 0.0105F * (float)floating->size};
}

static bool overlaps(Position a, Position a_extent, Position b, Position b_extent) {
    return fabsf(a.x - b.x) < a_extent.x + b_extent.x && fabsf(a.y - b.y) < a_extent.y + b_extent.y;
}

static int crowding(const FloatingTexts *texts, const Scene *scene, const FloatingText *fresh, Position to) {
    Position extent = extent_of(fresh);
    int cost = 0;
    EACH (const FloatingText, other, *texts)
        cost += ON_TEXT * overlaps(to, extent, other->to, extent_of(other));
    EACH (const ActorView, actor, scene->actors)
        cost +=
            ON_CREATURE * (actor->id != fresh->actor &&
                           overlaps(to, extent, (Position){(float)actor->at.x, (float)actor->at.y - CHEST},
                                    (Position){0.3F, 0.35F}));
    return cost;
}

static Position resting_place(const FloatingTexts *texts, const Scene *scene, const FloatingText *fresh,
                              Position away) {
    Position best = fresh->from;
    float least = INFINITY;
    for (int i = 0; i < RINGS * COUNT_OF(DIRECTIONS); i++) {
        int ring = i / COUNT_OF(DIRECTIONS);
        Position way = position_heading((Position){0}, position_of(DIRECTIONS[i % COUNT_OF(DIRECTIONS)]));
        float distance = DRIFT + RING_PITCH * (float)ring;
        Position to = {fresh->from.x + way.x * (distance + fmaxf(0, extent_of(fresh).x - 0.2F)),
                       fresh->from.y + way.y * distance};
        float cost = 1 - way.x * away.x - way.y * away.y + 1.5F * (float)ring;
        if (cost < least)
            cost += (float)crowding(texts, scene, fresh, to);
        if (cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

static bool repeats(const FloatingText *fresh, const FloatingText *old) {
    return fresh->actor == old->actor && fresh->action == old->action && fresh->sort == old->sort &&
           fresh->icon == old->icon && fresh->words.text == old->words.text &&
           (fresh->amount < 0) == (old->amount < 0);
}

// Words and icons make way before numbers do.
static void make_room(FloatingTexts *texts, ActorId actor) {
    int count = 0;
    int oldest = -1;
    for (int i = 0; i < texts->count; i++) {
        if (texts->items[i].actor != actor)
            continue;
        count++;
        if (oldest < 0 || (texts->items[oldest].amount && !texts->items[i].amount))
            oldest = i;
    }
    if (count >= MOST_ON_A_CREATURE)
        REMOVE_AT(*texts, oldest);
    else if (texts->count == MOST_TEXTS)
        REMOVE_AT(*texts, 0);
}

void floating_add(FloatingTexts *texts, const Scene *scene, FloatingText fresh, Point at, Point source) {
    EACH (FloatingText, old, *texts) {
        if (repeats(&fresh, old)) {
            old->amount += fresh.amount;
            return;
        }
    }
    make_room(texts, fresh.actor);
    fresh.from = (Position){(float)at.x, (float)at.y - CHEST};
    bool is_word = fresh.words.kind && !fresh.icon;
    Position away = is_word || point_equal(source, at)
                        ? (Position){0, -1}
                        : position_heading(position_of(source), position_of(at));
    fresh.to = resting_place(texts, scene, &fresh, away);
    if (is_word) // it is wider than the creature, and would hide the blow
        fresh.from = position_between(fresh.from, fresh.to, 0.7F);
    VEC_PUSH(*texts, fresh);
}
