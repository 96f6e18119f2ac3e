#include "menus/hud/hud.h"

#include "render/map/cues/allegiance.h"

enum { NOW_SIZE = 56, ENTRY_SIZE = 40, GAP = 8, FAR_ROUNDS = 2 };

typedef struct {
    Message label;
    Colour colour;
} Marking;

static const Marking MARKINGS[] = {
    [TIMELINE_ACTS] = {.colour = HUE_BORDER},
    [TIMELINE_CASTS] = {MSG_INIT_C("timeline", "Casts"), INK_BAD},
    [TIMELINE_LANDS] = {MSG_INIT_C("timeline", "Lands"), INK_BAD},
    [TIMELINE_ECHO] = {MSG_INIT_C("timeline", "Echo"), INK_BAD},
    [TIMELINE_PULSE] = {.colour = INK_SIGIL},
    [TIMELINE_AIMED] = {MSG_INIT_C("timeline", "Yours"), INK_GOLD},
};

static bool is_victim(const Plan *plan, ActorId actor) {
    if (plan)
        EACH (const Victim, victim, plan->victims)
            if (victim->actor == actor)
                return true;
    return false;
}

// The base is the one that the creature stands on in the map, and has the same scale as the creature.
static void draw_on_base(Ui *ui, Rect rect, const ActorView *actor, SpriteRef sprite) {
    int side = rect.height == NOW_SIZE ? 96 : 64;
    Point feet = {rect_centre(rect).x, rect_centre(rect).y + side * 5 / 32};
    canvas_sprite(ui->canvas, allegiance_base(ui->content, allegiance_of(actor), false),
                  rect_centred(feet, side, side), paint_opaque(HUE_WHITE));
    canvas_sprite(ui->canvas, sprite, (Rect){rect.x, rect.y - 3, rect.width, rect.height},
                  paint_opaque(HUE_WHITE));
}

static void draw_entry(Ui *ui, Rect rect, const TimelineEntry *entry, Marking marking, const Plan *plan) {
    const Scene *scene = game_scene(ui->game);
    const ActorView *actor = scene_actor(scene, entry->actor);
    bool shows_actor =
        actor && (entry->kind == TIMELINE_ACTS || (entry->kind == TIMELINE_CASTS && actor->monster));
    SpriteRef sprite = shows_actor ? scene_actor_sprite(scene, ui->content, actor)
                                   : content_power(ui->content, entry->power)->icon;
    ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = rect, .topic = {TOPIC_POWER, entry->power}});
    if (marking.label.kind)
        canvas_glow(ui->canvas, rect, 5, paint_faded(marking.colour, 35));
    widget_icon(ui, rect, shows_actor ? 0 : sprite, marking.colour);
    if (shows_actor)
        draw_on_base(ui, rect, actor, sprite);
    if (shows_actor && entry->kind == TIMELINE_CASTS)
        widget_icon(ui, (Rect){rect_right(rect) - 14, rect.y - 6, 20, 20},
                    content_power(ui->content, entry->power)->icon, marking.colour);
    if (shows_actor && actor->elite)
        canvas_diamond(ui->canvas, (Point){rect.x + 2, rect.y + 2}, 5,
                       paint_opaque(content_elite(ui->content, actor->elite)->colour));
    if (shows_actor && is_victim(plan, entry->actor))
        canvas_fill(ui->canvas, (Rect){rect.x + 1, rect_bottom(rect) - 3, rect.width - 2, 3},
                    paint_opaque(INK_GOLD));
    if (marking.label.kind)
        widget_line(ui, (Point){rect_centre(rect).x, rect_bottom(rect) + 2}, rect.width + GAP - 2,
                    outlined(centred(style_heavy(12, marking.colour))), marking.label);
}

static void draw_entries(Ui *ui, const TimelineView *timeline, const Plan *plan) {
    int width = NOW_SIZE + GAP / 2 + (timeline->count - 1) * (ENTRY_SIZE + GAP);
    Rect now = {hud_top_left(ui, width), 8, NOW_SIZE, NOW_SIZE};
    widget_band(ui, (Rect){now.x + 20, 0, width - 40, TIMELINE_HEIGHT}, 100);
    widget_rule(ui, (Point){now.x - 40, 33}, width + 80);
    draw_entry(ui, now, &timeline->items[0], (Marking){MSG_INIT_C("timeline", "Now"), INK_GOLD}, NULL);
    canvas_frame(ui->canvas, now, 2, paint_opaque(INK_GOLD));

    Rect rect = {rect_right(now) + GAP + GAP / 2, 13, ENTRY_SIZE, ENTRY_SIZE};
    bool next_marked = false;
    for (int i = 1; i < timeline->count; i++, rect.x += ENTRY_SIZE + GAP) {
        const TimelineEntry *entry = &timeline->items[i];
        Marking marking = MARKINGS[entry->kind];
        bool is_hero = entry->actor == timeline->items[0].actor;
        if (is_hero && entry->kind == TIMELINE_ACTS && !next_marked) {
            marking = (Marking){MSG_INIT_C("timeline", "Next"), INK_MANA};
            next_marked = true;
        } else if (is_hero && entry->kind != TIMELINE_ACTS) {
            marking.colour = INK_GOLD;
        }
        // A peril keeps the last place however far off it is, so its place does not tell when it lands.
        int rounds = (entry->at - timeline->items[0].at) / ROUND_TICKS;
        Message countdown = MSG_C("timeline", "In {rounds}", msg_int(rounds));
        if (entry->kind == TIMELINE_CASTS && !is_hero && rounds >= FAR_ROUNDS)
            marking.label = countdown;
        int waits = int_divide_up(entry->at - timeline->items[0].at, ROUND_TICKS);
        Message pulse_countdown = MSG_C("timeline", "In {rounds}", msg_int(waits));
        if (entry->kind == TIMELINE_PULSE)
            marking.label = pulse_countdown;
        draw_entry(ui, rect, entry, marking, plan);
    }
}

// With no foe about, a row of the party's own turns would say nothing.
static bool is_eventful(const Scene *scene, const TimelineView *timeline) {
    EACH (const TimelineEntry, entry, *timeline) {
        const ActorView *actor = scene_actor(scene, entry->actor);
        if (entry->kind != TIMELINE_ACTS || (actor && actor_is_foe(actor)))
            return true;
    }
    return false;
}

void hud_draw_timeline(Ui *ui, const Plan *plan) {
    TimelineView timeline = {0};
    if (plan && plan->refusal)
        plan = NULL;
    game_timeline(ui->game, plan, &timeline);
    // Whoever playback has yet to show is left out, or the end of a long walk would be given away.
    for (int i = timeline.count - 1; i > 0; i--)
        if (timeline.items[i].actor && !scene_actor(ui->shown, timeline.items[i].actor) &&
            scene_actor(game_scene(ui->game), timeline.items[i].actor))
            REMOVE_AT(timeline, i);
    if (is_eventful(game_scene(ui->game), &timeline))
        draw_entries(ui, &timeline, plan);
}
