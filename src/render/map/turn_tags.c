#include "render/map/turn_tags.h"

#include "protocol/phrases.h"

#include <stdio.h>

enum { TURNED_GOLD = 0xffec8f };

static KillOdds kill_odds(Odds dies) {
    static const KillOdds KILLS[] = {[ODDS_NO] = KILL_NO, [ODDS_MAYBE] = KILL_MAYBE, [ODDS_SURE] = KILL_SURE};
    return KILLS[dies];
}

static Odds paint_at(const TurnPreview *turn, Point at) {
    EACH (const PreviewCell, cell, turn->cells)
        if (point_equal(cell->at, at))
            return cell->painted;
    return ODDS_NO;
}

static void write_health(Tag *tag, const ActorView *hero, const Fate *fate, bool is_in_doubt) {
    bool loses = fate->health.low < hero->hp;
    tag->has_heart = true;
    tag->kill = kill_odds(fate->dies);
    tag->colour = tag->edge = loses ? INK_BAD : is_in_doubt ? INK_GOLD : INK_GOOD;
    tag->chance[0] = '\0';
    tag_write_interval(tag->headline, sizeof tag->headline, "", fate->health);
    if (loses || fate->health.high > hero->hp)
        snprintf(tag->lead, sizeof tag->lead, "%d \u203a ", hero->hp);
}

static void add_gains(const Overlay *overlay, Tag *tag, const TurnPreview *turn) {
    if (turn->near_miss)
        tag_add_chance_note(overlay, tag, turn->near_miss == ODDS_SURE, MSG("Near miss"), INK_GOLD);
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        Interval gain = turn->restored[pool];
        if (!gain.high)
            continue;
        Message name = msg_pool(overlay->viewport->content, pool);
        tag_add_chance_note(
            overlay, tag, gain.low > 0,
            MSG("+{amount} {pool}", msg_range(gain.low ? gain.low : gain.high, gain.high), name),
            name.colour);
    }
}

static void amend_hero(const Overlay *overlay, Tag *tag, const ActorView *hero, const Fate *fate) {
    const TurnPreview *turn = overlay->viewport->marks->turn;
    Odds painted = fate->dies == ODDS_SURE ? ODDS_NO : paint_at(turn, fate->ends_at);
    write_health(tag, hero, fate, turn->unseen_blow || turn->has_unknown || painted);
    if (turn->foes_choosing && tag->colour == INK_GOOD) // green would promise too much
        tag->colour = tag->edge = INK_PLAIN;
    if (fate->dies == ODDS_SURE)
        return;
    tag_add_note(overlay, tag, turn->unseen_blow, MSG("A blow from out of sight lands"), INK_BAD);
    if (painted)
        tag_add_chance_note(overlay, tag, painted == ODDS_SURE, MSG("Under a later blow"), INK_GOLD);
    tag_add_mark(overlay, tag, fate->breaks, ICON_BROKEN, MSG("Your wind-up breaks"), INK_BAD);
    add_gains(overlay, tag, turn);
    tag_add_mark(overlay, tag, turn->sigil, ICON_SIGIL, MSG("Earns a sigil"), INK_SIGIL);
    tag_add_mark(overlay, tag, turn->foes_choosing ? ODDS_SURE : ODDS_NO, ICON_CHOICE,
                 MSG_N("{n} foe acts", "{n} foes act", msg_int(turn->foes_choosing)), INK_PLAIN);
}

// A power's own tag gives its damage if it hits, with the chance. That stands unless the turn adds to it.
static void amend_other(const Overlay *overlay, Tag *tag, const ActorView *actor, const Fate *fate,
                        const Victim *victim) {
    bool is_foe = actor_is_foe(actor);
    if (fate->damage.high > (victim ? victim->damage.high : 0)) {
        tag->kill = kill_odds(fate->dies);
        tag->chance[0] = '\0';
        tag->colour = is_foe ? TURNED_GOLD : INK_BAD;
        tag->edge = is_foe && fate->dies != ODDS_SURE ? INK_GOLD : INK_BAD;
        tag_write_interval(tag->headline, sizeof tag->headline, "", fate->damage);
        tag_add_mark(overlay, tag, fate->turned, ICON_TURNED, MSG("Own side"), TURNED_GOLD);
        tag_add_mark(overlay, tag,
                     fate->chooses_first && !(victim && victim->acts_first) ? ODDS_SURE : ODDS_NO,
                     ICON_CHOICE, MSG("Acts first"), INK_PLAIN);
    }
    if (!victim && !tag->edge)
        tag->edge = INK_GOLD;
    if (!(victim && victim->may_interrupt) && fate->dies != ODDS_SURE)
        tag_add_mark(overlay, tag, fate->breaks, ICON_BROKEN, MSG("Wind-up breaks"), INK_SIGIL);
    tag_add_mark(overlay, tag, fate->hits_own_side, ICON_TURNED, MSG("Hits its own"), TURNED_GOLD);
}

void turn_tag_amend(const Overlay *overlay, Tag *tag, const ActorView *actor, const Fate *fate,
                    const Victim *victim) {
    if (actor->id == overlay->viewport->scene->hero)
        amend_hero(overlay, tag, actor, fate);
    else
        amend_other(overlay, tag, actor, fate, victim);
}
