#include "menus/core/tooltip.h"

#include "content/provenance.h"
#include "menus/core/card_table.h"
#include "menus/hud/action_bar.h"
#include "menus/hud/gauges.h"
#include "menus/hud/hud.h"
#include "protocol/phrases.h"
#include "protocol/refusals.h"

#include <limits.h>

enum {
    INSET = 13,
    HEAD = 62,
    FACT_PITCH = 40,
    FACT_TEXT = 16,
    FOOT = 30,
    HINT_PITCH = 20,
    MOST_KEY_HINTS = 6,
    ITEM_CARD_WIDTH = 272,
    GAP = 8
};

// The most text, in letters, that a card shows before it folds its asides away.
enum { ITEM_GLANCE = 140, USUAL_GLANCE = 440 };

// A card as it is shown, with what the moment adds to it.
typedef struct {
    Card card;
    Message note; // under a rule; it belongs to the card's arena
    const KeyHint *hints;
    const Spot *beside; // NULL puts it in the corner
    int tightness;      // of its lines
    int widening;       // added to its width
    bool is_brief;      // without its asides
    bool is_of_item;
    bool unfolds;    // in place. For a cell, the Examine key opens the whole card instead
    bool has_switch; // a line that says how to show or hide its asides
    WordedCard words;
    RichText note_words;
    HintRow hint_rows[2]; // the second is empty if one is enough
} Tooltip;

static int width_of(const Tooltip *tip) {
    return (tip->beside ? ITEM_CARD_WIDTH : TOOLTIP_WIDTH) + tip->widening;
}

static int text_width(const Tooltip *tip) {
    return width_of(tip) - 2 * INSET;
}

// The timeline knows of an action that will be given back, which a plan does not.
static Message next_turn_note(Arena *arena, const Game *game, const Plan *plan) {
    TimelineView timeline;
    game_timeline(game, plan, &timeline);
    for (int i = 1; i < timeline.count; i++)
        if (timeline.items[i].kind == TIMELINE_ACTS && timeline.items[i].actor == timeline.items[0].actor &&
            timeline.items[i].at == timeline.items[0].at && !plan->dismisses)
            return MSG_IN(arena, "You act again at once.");
    return MSG_IN(arena, "You act again in {time}.", msg_ink(INK_GOLD, msg_time(arena, plan_takes(plan))));
}

static Message time_note(Arena *arena, const Game *game, const Plan *plan) {
    Message none = {0};
    Message walks = MSG_N("Walks {n} step first.", "Walks {n} steps first.", msg_int(plan->walk.count));
    Message lands = MSG("Lands in {time}.", msg_ink(INK_GOLD, msg_time(arena, plan_lands_in(plan))));
    Message acts = next_turn_note(arena, game, plan);
    return message_copy(
        arena, MSG_SENTENCES(plan->walk.count ? walks : none, plan_lands_in(plan) ? lands : none, acts));
}

static void note_plan(Tooltip *tip, const Ui *ui, const Plan *plan) {
    if (tip->card.lines.count) // the card lies over the fight, so it keeps to the facts
        tip->card.description = (Message){0};
    if (plan->refusal)
        tip->note = msg_ink(INK_BAD, msg_power_refusal(&tip->card.arena, ui->content, plan->refusal,
                                                       game_power_now(ui->game, 0, plan->power)));
    else if (plan->awaits_second)
        tip->note = msg_ink(INK_GOLD, MSG("Choose the first of two aims."));
    else if (plan->dismisses)
        tip->note = msg_ink(INK_SUSTAINED, MSG("Running. Use it again to end it, at no cost."));
    else
        tip->note = time_note(&tip->card.arena, ui->game, plan);
}

static void draw_head(Ui *ui, const Tooltip *tip, Point at) {
    const WordedCard *words = &tip->words;
    const Card *card = words->card;
    int indent = card->icon ? 48 : 0;
    if (card->icon)
        widget_icon(ui, (Rect){at.x, at.y + 12, 38, 38}, card->icon, HUE_BORDER);
    int width = text_width(tip) - indent;
    // A long name takes two lines, if that is enough for it.
    TextStyle small = style_title(14, INK_GOLD);
    int height = canvas_rich_text(ui->canvas, words->title, at, width, small, false);
    bool wraps = height > 2 * small.size && height < HEAD - 18;
    if (wraps)
        canvas_rich_text(ui->canvas, words->title, (Point){at.x + indent, at.y + 4}, width, small, true);
    else
        widget_label(ui, (Rect){at.x + indent, at.y + 9, width, 26},
                     style_title(19, card->title.colour ? card->title.colour : INK_GOLD), words->title.text);
    widget_message(ui, (Rect){at.x + indent, at.y + (wraps ? 40 : 34), width, 16}, style_text(12, INK_QUIET),
                   card->subtitle);
}

// Returns their height.
static int flow_facts(Ui *ui, const Tooltip *tip, Point at, bool draw) {
    const Card *card = &tip->card;
    int across = card_facts_across(ui, card, text_width(tip), FACT_TEXT);
    int height = 0;
    for (int first = 0; first < card->facts.count; first += across, height += FACT_PITCH)
        if (draw)
            card_facts_draw(ui, &card->facts.items[first], int_min(across, card->facts.count - first),
                            (Point){at.x, at.y + height}, text_width(tip), FACT_TEXT);
    return height ? height + 6 : 0;
}

// In the workshop, the lines that its record was read from. Returns their height.
static int flow_provenance(Ui *ui, const Tooltip *tip, Point at, bool draw) {
    int height = 0;
    if (!ui->in_workshop)
        return 0;
    Provenance provenance = content_provenance(ui->content, tip->card.place, ui_arena(ui));
    EACH (const Text, line, provenance)
        height += canvas_paragraph(ui->canvas, *line, (Point){at.x, at.y + 2 + height}, text_width(tip),
                                   style_text(11, INK_SIGIL), draw);
    return height ? height + 2 : 0;
}

// The text between the facts and the hints. Returns its height.
static int flow_body(Ui *ui, const Tooltip *tip, Point top, bool draw) {
    const Card *card = &tip->card;
    Point at = top;
    bool described = *tip->words.description.text;
    bool leads = described && card->description_leads;
    TextStyle line = tightened(style_text(leads || card->rows.count ? 13 : 14, INK_PLAIN), tip->tightness);
    if (leads)
        at.y += canvas_rich_text(ui->canvas, tip->words.description, at, text_width(tip),
                                 tightened(style_text(14, INK_PLAIN), tip->tightness), draw) +
                8;
    for (int i = 0; i < card->lines.count; i++)
        if (!card->lines.items[i].is_aside || !tip->is_brief)
            at.y +=
                canvas_rich_text(ui->canvas, tip->words.lines.items[i], at, text_width(tip), line, draw) + 3;
    if (described && !leads)
        at.y += canvas_rich_text(ui->canvas, tip->words.description, at, text_width(tip),
                                 tightened(style_text(13, INK_QUIET), tip->tightness), draw) +
                3;
    if (tip->has_switch && draw)
        widget_say(ui, at, style_text(12, INK_QUIET),
                   tip->is_brief ? MSG("More ({key})", ui_key(ui, ACTION_EXAMINE))
                                 : MSG("Less ({key})", ui_key(ui, ACTION_EXAMINE)));
    at.y += tip->has_switch ? HINT_PITCH - 2 : 0;
    if (!message_is_empty(tip->note)) {
        if (draw)
            widget_rule(ui, (Point){at.x, at.y + 3}, text_width(tip));
        at.y += 9;
        at.y += canvas_rich_text(ui->canvas, tip->note_words, at, text_width(tip), style_text(13, INK_PLAIN),
                                 draw) +
                1;
    }
    at.y += flow_provenance(ui, tip, at, draw);
    return at.y > top.y ? at.y - top.y + 7 : 0;
}

static void word_hints(Ui *ui, Tooltip *tip) {
    HintRow whole = tip->hint_rows[0] = widget_word_hints(ui, tip->hints, 12, INT_MAX);
    if (whole.width <= text_width(tip) + INSET)
        return;
    KeyHint first[MOST_KEY_HINTS / 2 + 1] = {0};
    int half = int_min(whole.words.count / 2, MOST_KEY_HINTS) / 2;
    for (int i = 0; i < half; i++)
        first[i] = tip->hints[i];
    tip->hint_rows[0] = widget_word_hints(ui, first, 12, text_width(tip) + INSET);
    tip->hint_rows[1] = widget_word_hints(ui, tip->hints + half, 12, text_width(tip) + INSET);
}

static int foot_height(const Tooltip *tip) {
    return tip->hints ? FOOT + (tip->hint_rows[1].words.count ? HINT_PITCH : 0) : 0;
}

static int height_of(Ui *ui, const Tooltip *tip) {
    return HEAD + card_table_height(&tip->card) + flow_facts(ui, tip, (Point){0}, false) +
           flow_body(ui, tip, (Point){0}, false) + foot_height(tip);
}

// Sets it as loosely as fits, up to a limit. Returns its height.
static int tighten(Ui *ui, Tooltip *tip, int room, int most) {
    tip->tightness = 0;
    int height = height_of(ui, tip);
    while (height > room && tip->tightness < most) {
        tip->tightness++;
        height = height_of(ui, tip);
    }
    return height;
}

// One that is too tall is set smaller, and at worst loses its asides and is set narrower. Returns its height.
static int fit(Ui *ui, Tooltip *tip, int room) {
    int height = tighten(ui, tip, room, SHRINKING_STEPS);
    if (height <= room)
        return height;
    tip->is_brief = true;
    return tighten(ui, tip, room, TIGHTEST);
}

// One that floats over the screen would rather be wider than in the smallest type.
static void widen(Ui *ui, Tooltip *tip, int room) {
    enum { STEP = 64, MOST = 4 * STEP };
    while (tip->widening < MOST && tighten(ui, tip, room, SHRINKING_STEPS - 1) > room)
        tip->widening += STEP;
}

static void draw_tooltip_in(Ui *ui, const Tooltip *tip, Rect rect) {
    int facts = flow_facts(ui, tip, (Point){0}, false);
    int table = card_table_height(&tip->card);
    int body = flow_body(ui, tip, (Point){0}, false);
    // The card comes and goes with what is pointed at, so it must not catch the pointer itself.
    bool was_inert = ui->inert;
    ui->inert = true;
    widget_panel(ui, rect);
    ui->inert = was_inert;

    ui->card = rect;

    int left = rect.x + INSET;
    draw_head(ui, tip, (Point){left, rect.y});
    if (facts + body + table)
        widget_rule(ui, (Point){left, rect.y + HEAD - 5}, text_width(tip));
    card_table_draw(ui, &tip->card, (Point){left, rect.y + HEAD}, text_width(tip));
    // A table leads, and leaves the price and the like to the end.
    flow_facts(ui, tip, (Point){left, rect.y + HEAD + (table ? table + body - 4 : 0)}, true);
    flow_body(ui, tip, (Point){left, rect.y + HEAD + (table ? table : facts) + 1}, true);
    if (tip->hints) {
        int foot = rect_bottom(rect) - foot_height(tip);
        widget_rule(ui, (Point){left, foot}, text_width(tip));
        for (int i = 0; i < COUNT_OF(tip->hint_rows); i++)
            widget_hint_row(
                ui, (Point){rect_centre(rect).x - tip->hint_rows[i].width / 2, foot + 6 + i * HINT_PITCH},
                tip->hint_rows[i]);
    }
}

// The mouse has it next to the cell. The keyboard's focus is always on some cell, and a drag needs to see
// them all, so for those it stands level with the cell at the side of the sheet.
static Rect place_of(const Ui *ui, const Tooltip *tip, int height) {
    int width = width_of(tip);
    if (!tip->beside)
        return (Rect){ui->bounds.width - MARGIN - width,
                      int_max(0, menu_action_bar_corner_foot(ui) - MARGIN - height), width, height};
    Rect cell = tip->beside->rect;
    bool adjoins = ui->mouse_in_use && tip->beside->item_place.kind && !ui->in_hand.kind;
    int left = rect_right(adjoins ? cell : widget_sheet_rect(ui)) + GAP;
    EACH (const Spot, other, ui->spots) // a buyer wants to see the other wares
        if (tip->beside->item_place.kind == ITEM_PLACE_WARES && other->item_place.kind == ITEM_PLACE_WARES)
            left = int_max(left, rect_right(other->rect) + GAP);
    return (Rect){int_min(left, ui->bounds.width - GAP - width),
                  int_max(0, int_min(cell.y, ui->bounds.height - MARGIN - height)), width, height};
}

// In letters. A Chinese character, which takes three bytes, says about as much as three.
static size_t length_of(const char *text) {
    size_t length = 0;
    for (; *text; text++)
        length += ((unsigned char)*text & 0xe0U) != 0xc0; // the first of two bytes
    return length;
}

static bool is_wordy(const Tooltip *tip) {
    size_t length = length_of(tip->words.description.text);
    bool has_asides = false;
    for (int i = 0; i < tip->card.lines.count; i++) {
        length += length_of(tip->words.lines.items[i].text);
        has_asides |= tip->card.lines.items[i].is_aside;
    }
    return has_asides && length > (tip->is_of_item ? ITEM_GLANCE : USUAL_GLANCE);
}

// A card goes under the minimap if smaller type is enough for that. Otherwise it stands beside the minimap,
// unless a menu is there.
static Rect lay_out(Ui *ui, Tooltip *tip, int foot) {
    Rect map = rect_grown(hud_map_rect(ui), GAP / 2);
    widen(ui, tip, foot - 2 * MARGIN);
    Tooltip smaller = *tip;
    Rect rect = place_of(ui, tip, fit(ui, tip, foot - 2 * MARGIN));
    Rect covered = rect_overlap(rect, map);
    if (covered.width <= 0 || covered.height <= 0)
        return rect;
    int room = foot - MARGIN - rect_bottom(map);
    int height = tighten(ui, &smaller, room, SHRINKING_STEPS);
    if (height <= room) {
        *tip = smaller;
        return (Rect){rect.x, rect_bottom(map), rect.width, height};
    }
    return ui->spot_counts[SPOT_MENU] ? rect : (Rect){map.x - rect.width, MARGIN, rect.width, rect.height};
}

// Releases the card too.
static void draw_tooltip(Ui *ui, Tooltip *tip) {
    if (message_is_empty(tip->card.title)) {
        card_free(&tip->card);
        return;
    }
    tip->words = ui_word_card(ui, &tip->card);
    tip->note_words = ui_rich(ui, tip->note);
    if (tip->hints)
        word_hints(ui, tip);
    // A full card would rather lie over the end of the bar than lose its asides.
    int foot = tip->is_brief ? menu_action_bar_corner_foot(ui) : ui->bounds.height;
    if (!tip->is_brief && is_wordy(tip)) {
        tip->has_switch = true;
        tip->is_brief = !tip->unfolds || !ui->shows_small_print;
        ui->card_folds = tip->unfolds;
    }
    draw_tooltip_in(ui, tip, lay_out(ui, tip, foot));
    card_free(&tip->card);
}

int tooltip_height(Ui *ui, const WordedCard *card, int room) {
    return fit(ui, &(Tooltip){*card->card, .words = *card}, room);
}

void tooltip_draw_in(Ui *ui, const WordedCard *card, Rect rect) {
    Tooltip tip = {*card->card, .words = *card};
    fit(ui, &tip, rect.height);
    draw_tooltip_in(ui, &tip, rect);
}

static Card describe_stat(const Game *game, DefRef ref) {
    return card_of_stat(game, (Stat)(ref - 1));
}

// Why a power cannot be used or, if it is still to be learnt, what that takes.
static Message standing_note(Arena *arena, const Ui *ui, PowerRef power) {
    PowerView view = game_power(ui->game, power);
    const PowerDef *def = content_power(ui->content, power);
    Message discipline = msg_data(content_discipline(ui->content, def->requirement.ref)->head.name);
    if (view.known || !view.in_tree) {
        bool is_refused = view.refusal && view.refusal != REFUSAL_PASSIVE &&
                          view.refusal != REFUSAL_UNKNOWN_POWER && (view.known || !def->specialisation);
        return is_refused ? msg_ink(INK_BAD, msg_power_refusal(arena, ui->content, view.refusal,
                                                               game_power_now(ui->game, 0, power)))
                          : (Message){0};
    }
    if (view.to_learn == REFUSAL_SPECIALISATION)
        return msg_ink(INK_QUIET,
                       MSG_IN(arena, "{specialisation} only.",
                              msg_data(content_specialisation(ui->content, def->specialisation)->head.name)));
    if (view.to_learn == REFUSAL_REQUIREMENT)
        return msg_ink(INK_BAD, MSG_IN(arena, "Needs {discipline} {needed}. You have {points}.", discipline,
                                       msg_int(def->requirement.amount),
                                       msg_int(ui->hero.stats[stat_discipline(def->requirement.ref)])));
    return view.to_learn
               ? msg_ink(INK_QUIET, ui->hero.next_power_level ? MSG("Learn it with your next power point.")
                                                              : MSG("A boon may offer it."))
               : msg_ink(INK_GOLD, MSG("You can learn it now."));
}

void tooltip_draw_topic(Ui *ui, const Spot *spot, const Plan *plan, const KeyHint *hints) {
    static Card (*const describe[TOPIC_KIND_COUNT])(const Game *, DefRef) = {
        [TOPIC_POWER] = card_of_power,     [TOPIC_ITEM] = card_of_item,
        [TOPIC_STACK] = card_of_stack,     [TOPIC_UPGRADE] = card_of_upgrade,
        [TOPIC_STATUS] = card_of_status,   [TOPIC_DISCIPLINE] = card_of_discipline,
        [TOPIC_STAT] = describe_stat,      [TOPIC_ACTOR] = card_of_actor,
        [TOPIC_GAUGE] = gauge_describe,    [TOPIC_GLYPH] = card_of_glyph,
        [TOPIC_MONSTER] = card_of_monster, [TOPIC_TERRAIN] = card_of_terrain,
        [TOPIC_HAZARD] = card_of_hazard,
    };
    Topic topic = spot->topic;
    if (!topic.kind || !topic.ref)
        return;
    Tooltip tip = {describe[topic.kind](ui->game, topic.ref), .hints = hints, .unfolds = true};
    tip.is_of_item = topic.kind == TOPIC_STACK || topic.kind == TOPIC_ITEM;
    if (topic.kind == TOPIC_STACK || topic.kind == TOPIC_UPGRADE)
        tip.beside = spot;
    if (plan)
        note_plan(&tip, ui, plan);
    else if (topic.kind == TOPIC_POWER)
        tip.note = standing_note(&tip.card.arena, ui, topic.ref);
    draw_tooltip(ui, &tip);
}

void tooltip_draw_aim(Ui *ui, const Plan *plan, const KeyHint *hints) {
    Tooltip tip = {card_of_power(ui->game, plan->power), .hints = hints, .is_brief = true};
    note_plan(&tip, ui, plan);
    draw_tooltip(ui, &tip);
}

void tooltip_draw_cell(Ui *ui, Point at, const KeyHint *hints) {
    const Scene *scene = game_scene(ui->game);
    bool is_of_item = scene_cell(scene, at)->loot && !scene_actor_at(scene, at);
    draw_tooltip(ui, &(Tooltip){card_of_cell(ui->game, at), .hints = hints, .is_of_item = is_of_item});
}
