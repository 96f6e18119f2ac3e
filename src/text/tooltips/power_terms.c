#include "text/tooltips/power_terms.h"

#include "rules/powers/costs.h"
#include "rules/powers/planner.h"
#include "text/tooltips/formulas/varying_words.h"

static Message area_words(Arena *arena, const PowerDef *power) {
    Message side = msg_int(2 * power->radius + 1);
    if (power->shape == SHAPE_CONE)
        return MSG_IN(arena, "{angle}° cone", msg_int(power->angle));
    if (power->shape == SHAPE_CHAIN)
        return message_copy(arena, MSG_N("{n} jump", "{n} jumps", msg_int(power->jumps)));
    if (power->shape == SHAPE_DRAWN)
        return message_copy(arena, MSG_N("a pattern of {n} cell", "a pattern of {n} cells",
                                         msg_int(power->drawn.cells.count)));
    if (power->shape == SHAPE_LINE || power->shape == SHAPE_BETWEEN)
        return MSG("in a line");
    if (!power->radius)
        return (Message){0};
    if (power->shape == SHAPE_BALL && power->radius > 1)
        return MSG_IN(arena, "{side}×{side} disc", side);
    return power->shape == SHAPE_RING ? MSG_IN(arena, "{side}×{side} ring", side)
                                      : MSG_IN(arena, "{side}×{side} area", side);
}

static Message wind_up_words(const Perspective *perspective, const PowerDef *power) {
    Tick ticks = planner_conjure_ticks(perspective->subjects.world, perspective->subjects.user, power);
    int poise = power->poise + perspective->subjects.user->stats[STAT_POISE];
    if (!ticks)
        return (Message){0};
    Message firmness = poise > 1 ? MSG("poise {n}", msg_int(poise)) : MSG("frail");
    return message_copy(perspective->arena,
                        MSG_LIST(MSG("winds up for {time}", msg_time(perspective->arena, ticks)),
                                 poise == 1 ? (Message){0} : firmness));
}

Message power_terms(const Perspective *perspective, PowerRef ref) {
    const World *world = perspective->subjects.world;
    const StatBlock *user = perspective->subjects.user;
    const PowerDef *power = power_as(world, user, ref, false);
    Arena *arena = perspective->arena;
    int cost = perspective->user == ROLE_YOU ? costs_of_power(world, user, power) : 0;
    int waits = stat_block_cooldown_rounds(user, ref, world->clock);
    Message list = {0};
    if (power->use == USE_PASSIVE)
        return list;
    if (cost)
        list =
            MSG_IN(arena, "costs {amount} {pool}", msg_int(cost), msg_pool(world->content, power->cost.pool));
    if (power->range > 1 && power_is_aimed(power))
        list = list_with(arena, list, MSG("range {cells}", msg_int(power->range)));
    if (power->min_range)
        list = list_with(arena, list, MSG("no nearer than {cells}", msg_int(power->min_range)));
    if (power->aim_lines)
        list = list_with(arena, list,
                         power->aim_lines == LINES_DIAGONAL     ? MSG("along diagonals")
                         : power->aim_lines == LINES_ORTHOGONAL ? MSG("along rows and columns")
                                                                : MSG("along straight lines"));
    list = list_with(arena, list, area_words(arena, power));
    if (power->second.target)
        list =
            list_with(arena, list,
                      MSG("a second aim within {distance}", msg_cells(arena, msg_int(power->second.range))));
    if (power->steered && power->use == USE_CHANNEL)
        list = list_with(arena, list,
                         power->steer_angle ? MSG("turns up to {angle}° a round", msg_int(power->steer_angle))
                                            : MSG("aimed anew each round"));
    list = list_with(arena, list, wind_up_words(perspective, power));
    if (power->handler == HANDLER_TIMED)
        list = list_with(arena, list, MSG("lands after {time}", msg_time(arena, power->fuse)));
    if (power->interrupt)
        list = list_with(arena, list, MSG("can interrupt a wind-up"));
    if (power->charges > 1)
        list = list_with(arena, list,
                         MSG_N("{left} of {n} charge", "{left} of {n} charges",
                               msg_int(stat_block_charges(user, ref, power->charges, world->clock).left),
                               msg_int(power->charges)));
    if (waits)
        list = list_with(arena, list, MSG("ready again in {time}", msg_time(arena, waits * ROUND_TICKS)));
    else if (power->cooldown)
        list = list_with(arena, list, MSG("cooldown {time}", msg_time(arena, power->cooldown * ROUND_TICKS)));
    Perspective using = perspective_for_power(*perspective, power);
    Message varies = varying_power_sentences(&using, power);
    Message terms = sentence_of(arena, list);
    return msg_ink(INK_QUIET,
                   message_is_empty(varies) ? terms : message_copy(arena, MSG_SENTENCES(terms, varies)));
}
