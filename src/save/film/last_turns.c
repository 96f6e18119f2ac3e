#include "save/film/last_turns.h"

#include <limits.h>
#include <string.h>

enum { MOST_SOURCES = 256 };

typedef VEC(Harm) HarmVec;

// Returns its index, or -1 if there are too many sources to tell apart.
static int add_harm(HarmVec *harms, const Event *damage) {
    int index = 0;
    while (index < harms->count &&
           (harms->items[index].power != damage->power ||
            memcmp(&harms->items[index].culprit, &damage->culprit, sizeof(Culprit)) != 0))
        index++;
    if (index == MOST_SOURCES)
        return -1;
    if (index == harms->count)
        VEC_PUSH(*harms, (Harm){damage->culprit, damage->power});
    harms->items[index].damage += int_min(damage->amount, INT_MAX - harms->items[index].damage);
    harms->items[index].hits++;
    return index;
}

// Returns whether the hero died in it.
static bool note_step(LastTurns *last, HarmVec *harms, const Film *film, const EventVec *events) {
    int latest = -1;
    EACH (const Event, event, *events) {
        if (event->kind == EVENT_DAMAGE && event->actor == film_scene(film)->hero && event->amount > 0) {
            latest = add_harm(harms, event);
            last->hurt[film_place(film) - last->from - 1] = true;
        } else if (event_is_heros_death(event, film_scene(film))) {
            if (latest >= 0)
                harms->items[latest].fatal = true;
            return true;
        }
    }
    return false;
}

static void keep_greatest(LastTurns *last, HarmVec *all) {
    while (all->count && last->harms.count < MOST_HARMS) {
        int greatest = 0;
        for (int i = 1; i < all->count; i++)
            greatest = all->items[i].damage > all->items[greatest].damage ? i : greatest;
        last->harms.items[last->harms.count++] = all->items[greatest];
        REMOVE_AT(*all, greatest);
    }
}

LastTurns film_last_turns(Film *film, int place) {
    LastTurns last = {int_max(0, place - LAST_STEPS), place};
    HarmVec all = {0};
    EventVec events = {0};
    film_wind(film, last.from);
    for (; film_place(film) < place && film_read(film, &events); events_clear(&events))
        if (note_step(&last, &all, film, &events) && film_place(film) < place) { // that was an earlier life
            last = (LastTurns){film_place(film), place};
            all.count = 0;
        }
    keep_greatest(&last, &all);
    events_free(&events);
    VEC_FREE(all);
    return last;
}

Message harm_name(Arena *arena, const Content *content, const Harm *harm) {
    Culprit culprit = harm->culprit;
    Message monster = msg_data(culprit.monster ? content_monster(content, culprit.monster)->head.name : NULL);
    if (culprit.status)
        return msg_data(content_status(content, culprit.status)->head.name);
    if (culprit.terrain)
        return msg_data(content_terrain(content, culprit.terrain)->head.name);
    if (!harm->power)
        return culprit.monster ? monster : MSG("Something");
    Message power = msg_data(content_power(content, harm->power)->head.name);
    return culprit.monster ? MSG_IN(arena, "{monster}: {power}", monster, power) : power;
}

SpriteRef harm_icon(const Content *content, const Harm *harm) {
    if (harm->culprit.monster)
        return content_monster(content, harm->culprit.monster)->sprite;
    if (harm->culprit.status)
        return content_status(content, harm->culprit.status)->icon;
    if (harm->culprit.terrain)
        return terrain_icon(content_terrain(content, harm->culprit.terrain));
    return content_power(content, harm->power)->icon;
}
