#include "tools/workshop/painting/trial_plan.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS_TO_LAST = 5 };

ClassRef trial_plan_class(const TrialPlan *plan, const Content *content) {
    ClassRef hero_class = content_find(content, KIND_CLASS, plan->hero_class);
    return hero_class ? hero_class : content_class_at(content, 0);
}

// The place in the hand where the power's id begins, or NULL.
static const char *find_in_hand(const TrialPlan *plan, const char *power) {
    for (Span rest = span_of(plan->hand), id; span_next_piece(&rest, ";", &id);)
        if (span_is(id, power))
            return id.start;
    return NULL;
}

bool trial_plan_holds(const TrialPlan *plan, const char *power) {
    return find_in_hand(plan, power) != NULL;
}

void trial_plan_switch(TrialPlan *plan, const char *power) {
    const char *found = find_in_hand(plan, power);
    size_t length = strlen(plan->hand);
    if (found) {
        const char *rest = found + strlen(power) + (found[strlen(power)] == ';');
        memmove(plan->hand + (found - plan->hand), rest, strlen(rest) + 1);
    } else if (length + strlen(power) + 1 < sizeof plan->hand) {
        snprintf(plan->hand + length, sizeof plan->hand - length, "%s;", power);
    }
}

static void deal(TrialPlan *plan, const Content *content, RefList powers) {
    plan->hand[0] = '\0';
    EACH (const PowerRef, power, powers)
        if (!trial_plan_holds(plan, content_power(content, *power)->head.id))
            trial_plan_switch(plan, content_power(content, *power)->head.id);
}

void trial_plan_set_class(TrialPlan *plan, const Content *content, ClassRef hero_class) {
    text_copy_whole(plan->hero_class, sizeof plan->hero_class, content_class(content, hero_class)->head.id);
    deal(plan, content, content_class(content, hero_class)->powers);
}

TrialPlan trial_plan_read(const Content *content, TrialRef trial) {
    const TrialDef *def = content_trial(content, trial);
    TrialPlan plan = {.goal = def->goal.step_count ? GOAL_AS_WRITTEN : GOAL_FOES};
    if (def->room.hero_class)
        trial_plan_set_class(&plan, content, def->room.hero_class);
    deal(&plan, content, def->room.know);
    return plan;
}

static bool find_part(const Painting *painting, LegendKind kind, Point *found) {
    Rect whole = painting_bounds(painting);
    EACH_POINT (at, whole)
        if (recipe_has(painting_recipe(painting, at), kind)) {
            *found = at;
            return true;
        }
    return false;
}

Message trial_plan_objection(const Painting *painting) {
    Point at;
    if (!find_part(painting, LEGEND_ENTRY, &at))
        return MSG_PATTERN("Paint the entry, where the hero stands.");
    if (painting->label.trial.goal == GOAL_EXIT && !find_part(painting, LEGEND_EXIT, &at))
        return MSG_PATTERN("Paint the exit, or choose another goal.");
    if (painting->label.trial.goal == GOAL_FOES && !find_part(painting, LEGEND_MONSTER, &at))
        return MSG_PATTERN("Paint a foe, or choose another goal.");
    return (Message){0};
}

static void set_pieces(TextBlock block, const char *key, const char *pieces) {
    VEC(Text) values = {0};
    for (Span rest = span_of(pieces), piece; span_next_piece(&rest, ";", &piece);)
        if (piece.length)
            VEC_PUSH(values, span_copy(piece, block.file->arena));
    block_set_list(block, key, (TextList){values.items, values.count});
    VEC_FREE(values);
}

// A trial's hero has only what it is given.
static void write_class(const Content *content, ClassRef hero_class, TextBlock block) {
    const char *gear = "";
    EACH (const ItemRef, item, content_class(content, hero_class)->gear)
        gear = text_format(block.file->arena, "%s%s;", gear, content_item(content, *item)->head.id);
    block_set(block, "class", content_class(content, hero_class)->head.id);
    set_pieces(block, "wear", gear);
}

static void write_goal(const Painting *painting, TextBlock block) {
    Arena *arena = block.file->arena;
    const char *goal = "";
    const char *task = "";
    Point exit;
    if (painting->label.trial.goal == GOAL_EXIT && find_part(painting, LEGEND_EXIT, &exit)) {
        goal = text_format(arena, "x==%d and y==%d", exit.x, exit.y);
        task = "Reach the stairs.";
    } else if (painting->label.trial.goal == GOAL_LAST) {
        goal = text_format(arena, "round>=%d", ROUNDS_TO_LAST);
        task = text_format(arena, "Stay alive for %d rounds.", ROUNDS_TO_LAST);
    }
    set_pieces(block, "goal", goal);
    set_pieces(block, "task", task);
}

void trial_plan_write(const Painting *painting, const TrialPlan *kept, const Content *content,
                      TextBlock block) {
    const TrialPlan *plan = &painting->label.trial;
    if (strcmp(plan->hero_class, kept->hero_class) != 0)
        write_class(content, trial_plan_class(plan, content), block);
    if (strcmp(plan->hand, kept->hand) != 0)
        set_pieces(block, "know", plan->hand);
    if (plan->goal != kept->goal && plan->goal != GOAL_AS_WRITTEN)
        write_goal(painting, block);
    if (!plan->par)
        return;
    block_set(block, "par", text_format(block.file->arena, "%d", plan->par));
    set_pieces(block, "do", plan->solution);
}
