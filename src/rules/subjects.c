#include "rules/subjects.h"

const StatBlock *subjects_source(const Subjects *subjects) {
    const Level *level = &subjects->world->level;
    if (subjects->source)
        return level_living(level, *subjects->source);
    const StatBlock *user = subjects->user;
    const StatBlock *summoner = user && user->summoner ? level_find_actor(level, user->summoner) : NULL;
    return summoner && !summoner->dead ? summoner : NULL;
}
