#include "rules/combat/revisions.h"

bool revisions_bind(const World *world, RevisionRef revision, const StatBlock *block) {
    const RevisionDef *def = content_revision(world->content, revision);
    if (def->binds == BINDS_HERO)
        return stat_block_is_hero(block);
    const CreatureDef *kind = world_def(world, block);
    return block->monster && side_is_foes(block->own_side) && !kind->stake && kind->ai != AI_STILL &&
           (!def->ranks.count || REFS_INCLUDE(def->ranks, kind->rank));
}

bool revisions_seeks_sigils(const World *world, const StatBlock *block) {
    for (RevisionRef ref = 1; ref <= world->record.terms.revision; ref++)
        if (content_revision(world->content, ref)->seeks_sigils && revisions_bind(world, ref, block))
            return true;
    return stat_block_body(world->content, block)->seeks_sigils;
}

bool revisions_keep_wounds(const World *world, const StatBlock *block) {
    for (RevisionRef ref = 1; ref <= world->record.terms.revision; ref++)
        if (content_revision(world->content, ref)->keeps_wounds && revisions_bind(world, ref, block))
            return true;
    return false;
}
