#include "menus/tooltip.h"

#include "menus/gauges.h"
#include "menus/menu_action_bar.h"

enum { INSET = 13, TEXT_WIDTH = TOOLTIP_WIDTH - 2 * INSET, HEAD = 62, FACTS = 46, FOOT = 30, NOTES = 1 };

typedef struct {
    Tooltip tooltip;
    struct {
        Line items[NOTES];
        int count;
    } notes;
    const KeyHint *hints;
    int shrink; // taken off the size of its lines
} Card;

static Line *add_note(Card *card) {
    return &card->notes.items[card->notes.count++];
}

static void add_rounds(Line *line, Tick ticks) {
    int tenths = int_divide_up(ticks * 10, ROUND_TICKS);
    if (tenths % 10)
        line_add(line, INK_GOLD, "%d.%d", tenths / 10, tenths % 10);
    else
        line_add(line, INK_GOLD, "%d", tenths / 10);
    line_add(line, INK_PLAIN, tenths == 10 ? " round" : " rounds");
}

static void note_time(Line *line, const Plan *plan) {
    if (plan->walk.count)
        line_add(line, INK_PLAIN, "Walks %d first. ", plan->walk.count);
    if (plan_lands_in(plan)) {
        line_add(line, INK_PLAIN, "Lands in ");
        add_rounds(line, plan_lands_in(plan));
        line_add(line, INK_PLAIN, ".\n");
    }
    line_add(line, INK_PLAIN, "You act again in ");
    add_rounds(line, plan_takes(plan));
    line_add(line, INK_PLAIN, ".");
}

static void note_plan(Card *card, const Plan *plan) {
    if (card->tooltip.lines.count) // the card lies over the fight, so it keeps to the facts
        card->tooltip.description = NULL;
    if (plan->refusal) {
        line_add(add_note(card), INK_BAD, "%s", refusal_text(plan->refusal));
    } else if (plan->dismisses) {
        line_add(add_note(card), INK_SUSTAINED, "Running. Use it again to end it, at no cost.");
    } else {
        note_time(add_note(card), plan);
    }
}

static void draw_head(Ui *ui, const Tooltip *tooltip, Point at) {
    int indent = tooltip->icon ? 48 : 0;
    if (tooltip->icon)
        widget_icon(ui, (Rect){at.x, at.y + 12, 38, 38}, tooltip->icon, HUE_BORDER);
    int width = TEXT_WIDTH - indent;
    Colour ink = tooltip->title_colour ? tooltip->title_colour : INK_GOLD;
    // A long name takes two lines, if that is enough for it.
    TextStyle small = style_title(14, ink);
    bool wraps = canvas_text_width(ui->canvas, tooltip->title, small) > width &&
                 canvas_paragraph(ui->canvas, tooltip->title, at, width, small, false) < HEAD - 18;
    if (wraps)
        canvas_paragraph(ui->canvas, tooltip->title, (Point){at.x + indent, at.y + 4}, width, small, true);
    else
        widget_label(ui, (Rect){at.x + indent, at.y + 9, width, 26}, style_title(19, ink), tooltip->title);
    widget_label(ui, (Rect){at.x + indent, at.y + (wraps ? 40 : 34), TEXT_WIDTH - indent, 16},
                 style_text(12, INK_QUIET), tooltip->subtitle);
}

static void draw_facts(Ui *ui, const Tooltip *tooltip, Point at) {
    EACH (const TooltipFact, fact, tooltip->facts) {
        int width = TEXT_WIDTH / tooltip->facts.count;
        widget_label(ui, (Rect){at.x, at.y, width, 22},
                     centred(style_heavy(16, fact->colour ? fact->colour : INK_PLAIN)), fact->value);
        widget_label(ui, (Rect){at.x, at.y + 21, width, 16}, centred(style_text(12, INK_QUIET)), fact->label);
        at.x += width;
    }
}

// The text between the facts and the hints. Returns its height.
static int flow_body(Ui *ui, const Card *card, Point top, bool draw) {
    const Tooltip *tooltip = &card->tooltip;
    Point at = top;
    bool described = tooltip->description && tooltip->description[0];
    bool leads = described && tooltip->description_leads;
    if (leads)
        at.y += canvas_paragraph(ui->canvas, tooltip->description, at, TEXT_WIDTH, style_text(14, INK_PLAIN),
                                 draw) +
                8;
    EACH (const Line, line, tooltip->lines)
        at.y += canvas_rich_paragraph(ui->canvas, line, at, TEXT_WIDTH,
                                      style_text((leads ? 13 : 14) - card->shrink, INK_PLAIN), draw) +
                3;
    if (described && !leads)
        at.y += canvas_paragraph(ui->canvas, tooltip->description, at, TEXT_WIDTH, style_text(13, INK_QUIET),
                                 draw) +
                3;
    if (card->notes.count) {
        if (draw)
            widget_rule(ui, (Point){at.x, at.y + 3}, TEXT_WIDTH);
        at.y += 9;
    }
    EACH (const Line, line, card->notes)
        at.y += canvas_rich_paragraph(ui->canvas, line, at, TEXT_WIDTH, style_text(13, INK_PLAIN), draw) + 1;
    return at.y > top.y ? at.y - top.y + 7 : 0;
}

static int card_height(Ui *ui, const Card *card) {
    return HEAD + (card->tooltip.facts.count ? FACTS : 0) + flow_body(ui, card, (Point){0}, false) +
           (card->hints ? FOOT : 0);
}

// A card that is too tall for the screen is set smaller. Returns its height.
static int fit_card(Ui *ui, Card *card) {
    enum { MOST_SHRINK = 3 };
    int height = card_height(ui, card);
    while (height > ui->bounds.height - 2 * MARGIN && card->shrink < MOST_SHRINK) {
        card->shrink++;
        height = card_height(ui, card);
    }
    return height;
}

static void draw_card_in(Ui *ui, const Card *card, Rect rect) {
    int facts = card->tooltip.facts.count ? FACTS : 0;
    int body = flow_body(ui, card, (Point){0}, false);
    // The card comes and goes with what is pointed at, so it must not catch the pointer itself.
    bool was_inert = ui->inert;
    ui->inert = true;
    widget_panel(ui, rect);
    ui->inert = was_inert;

    int left = rect.x + INSET;
    draw_head(ui, &card->tooltip, (Point){left, rect.y});
    if (facts + body)
        widget_rule(ui, (Point){left, rect.y + HEAD - 5}, TEXT_WIDTH);
    draw_facts(ui, &card->tooltip, (Point){left, rect.y + HEAD});
    flow_body(ui, card, (Point){left, rect.y + HEAD + facts + 1}, true);
    if (card->hints) {
        int foot = rect_bottom(rect) - FOOT;
        widget_rule(ui, (Point){left, foot}, TEXT_WIDTH);
        widget_hints(ui, (Point){rect_centre(rect).x - widget_hints_width(ui, card->hints, 12) / 2, foot + 7},
                     card->hints, 12);
    }
}

static void draw_card(Ui *ui, Card *card) {
    int height = fit_card(ui, card);
    draw_card_in(ui, card,
                 (Rect){ui->bounds.width - MARGIN - TOOLTIP_WIDTH,
                        int_max(0, menu_action_bar_corner_foot(ui) - MARGIN - height), TOOLTIP_WIDTH,
                        height});
}

int tooltip_height(Ui *ui, const Tooltip *tooltip) {
    return fit_card(ui, &(Card){*tooltip});
}

void tooltip_draw_in(Ui *ui, const Tooltip *tooltip, Rect rect) {
    Card card = {*tooltip};
    fit_card(ui, &card);
    draw_card_in(ui, &card, rect);
}

static void describe_stat(const Game *game, DefRef ref, Tooltip *tooltip) {
    game_stat_tooltip(game, (Stat)(ref - 1), tooltip);
}

// Why a power cannot be used or, if it is still to be learnt, what that takes.
static void note_standing(Card *card, const Ui *ui, PowerRef power) {
    PowerView view = game_power(ui->game, power);
    const PowerDef *def = content_power(ui->content, power);
    const char *discipline = content_discipline(ui->content, def->requirement.ref)->head.name;
    if (view.known || !view.in_tree) {
        if (view.refusal && view.refusal != REFUSAL_PASSIVE && (view.known || !def->specialisation))
            line_add(add_note(card), INK_BAD, "%s", refusal_text(view.refusal));
    } else if (view.to_learn == REFUSAL_SPECIALISATION) {
        line_add(add_note(card), INK_QUIET, "%s only.",
                 content_specialisation(ui->content, def->specialisation)->head.name);
    } else if (view.to_learn == REFUSAL_REQUIREMENT) {
        line_add(add_note(card), INK_BAD, "Needs %s %d. You have %d.", discipline, def->requirement.amount,
                 ui->hero.stats[stat_discipline(def->requirement.ref)]);
    } else {
        line_add(add_note(card), view.to_learn ? INK_QUIET : INK_GOLD,
                 view.to_learn ? "Learn it with your next power point." : "You can learn it now.");
    }
}

void tooltip_draw_topic(Ui *ui, Topic topic, const Plan *plan, const KeyHint *hints) {
    static void (*const describe[TOPIC_KIND_COUNT])(const Game *, DefRef, Tooltip *) = {
        [TOPIC_POWER] = game_power_tooltip,   [TOPIC_ITEM] = game_item_tooltip,
        [TOPIC_STACK] = game_stack_tooltip,   [TOPIC_UPGRADE] = game_upgrade_tooltip,
        [TOPIC_STATUS] = game_status_tooltip, [TOPIC_DISCIPLINE] = game_discipline_tooltip,
        [TOPIC_STAT] = describe_stat,         [TOPIC_ACTOR] = game_actor_tooltip,
        [TOPIC_GAUGE] = gauge_describe,
    };
    if (!topic.kind || !topic.ref)
        return;
    Card card = {.hints = hints};
    describe[topic.kind](ui->game, topic.ref, &card.tooltip);
    if (!card.tooltip.title[0])
        return;
    if (plan)
        note_plan(&card, plan);
    else if (topic.kind == TOPIC_POWER)
        note_standing(&card, ui, topic.ref);
    draw_card(ui, &card);
}

void tooltip_draw_aim(Ui *ui, const Plan *plan, const KeyHint *hints) {
    Card card = {.hints = hints};
    Tooltip *tooltip = &card.tooltip;
    game_power_tooltip(ui->game, plan->power, tooltip);
    for (int i = tooltip->lines.count - 1; i >= 0; i--)
        if (tooltip->asides >> i & 1U)
            REMOVE_AT(tooltip->lines, i);
    note_plan(&card, plan);
    draw_card(ui, &card);
}

void tooltip_draw_cell(Ui *ui, Point at, const KeyHint *hints) {
    Card card = {.hints = hints};
    if (game_cell_tooltip(ui->game, at, &card.tooltip))
        draw_card(ui, &card);
}
