// What an aimed power would do to each victim and cell, and what threatens the hero, in labels that keep out
// of each other's way.
#include "render/map/overlay.h"

#include <stdio.h>

enum {
    HEADLINE_DOTS = 16,
    NOTE_DOTS = 12,
    HEADLINE_ROW = 20,
    NOTE_ROW = 14,
    PADDING = 4,
    MOST_NOTES = PLAN_STATUSES + 5
};

typedef struct {
    const char *text;
    Colour colour;

} Note;

typedef struct {
    char headline[48], chance[16];
    KillOdds kill;
    Colour edge, colour;
    Note notes[MOST_NOTES];
    int note_count;
    Rect box; // once it is placed
} Tag;
typedef VEC(Tag) Tags;

static void write_interval(char *text, size_t size, const char *sign, Interval interval) {
    if (interval.low == interval.high)
        snprintf(text, size, "%s%d", sign, interval.low);
    else
        snprintf(text, size, "%s%d\u2013%d", sign, interval.low, interval.high);
}

static void add_note(const Overlay *overlay, Tag *tag, bool applies, Message text, Colour colour) {
    if (applies && tag->note_count < MOST_NOTES)
        tag->notes[tag->note_count++] = (Note){overlay_words(overlay, text), colour};
}

static void add_chance_note(const Overlay *overlay, Tag *tag, bool is_sure, Message text, Colour colour) {
    // Translators: something that an attack may do, such as "Stunned?".
    add_note(overlay, tag, true, is_sure ? text : MSG("{outcome}?", text), colour);
}

static Message fail_reason_name(FailReason fail_reason) {
    static const Message NAMES[FAIL_COUNT] = {
        [FAIL_TOO_LATE] = MSG_INIT("Too late to interrupt"),
        [FAIL_POISE] = MSG_INIT("Only chips its poise"),
        [FAIL_IMMUNE] = MSG_INIT("Immune: no interrupt"),
        [FAIL_RESOLUTE] = MSG_INIT("Resolute: no interrupt"),
        [FAIL_JUST_STUNNED] = MSG_INIT("Just stunned: no interrupt"),
        [FAIL_STEADY] = MSG_INIT("Cannot be moved"),
        [FAIL_BLOCKED] = MSG_INIT("Stops short: blocked"),
        [FAIL_CAUGHT] = MSG_INIT("Stops short: harmful ground"),
        [FAIL_REFLECTED] = MSG_INIT("Reflects it"),
    };
    return NAMES[fail_reason];
}

static Message bystander_name(Who relation) {
    if (relation == WHO_SELF)
        return MSG("You!");
    return relation ? MSG("Ally!") : MSG("Bystander!");
}

static Tag tag_of(const Overlay *overlay, const Victim *victim) {
    const Viewport *viewport = overlay->viewport;
    Tag tag = {
        .kill = victim->kill, .edge = victim_colour(viewport->marks->plan, victim), .colour = 0xffec8f};
    bool harms = victim->damage.high > 0;
    if (harms)
        write_interval(tag.headline, sizeof tag.headline, "", victim->damage);
    else if (victim->healing.high > 0)
        write_interval(tag.headline, sizeof tag.headline, "+", victim->healing);
    if (victim->relation != WHO_HOSTILE)
        tag.colour = tag.edge;
    else if (victim->kill == KILL_SURE)
        tag.edge = INK_BAD;
    if (victim->hit_chance < 100)
        snprintf(tag.chance, sizeof tag.chance, "  %d%%", victim->hit_chance);
    bool survives = victim->kill != KILL_SURE;
    add_note(overlay, &tag, harms && victim->relation != WHO_HOSTILE, bystander_name(victim->relation),
             INK_BAD);
    add_note(overlay, &tag, victim->fail_reason && survives, fail_reason_name(victim->fail_reason), INK_GOLD);
    if (victim->may_interrupt && fail_reason_is_of_interrupt(victim->fail_reason))
        add_note(overlay, &tag, true, MSG("unless luck breaks it"), INK_GOLD);
    else if (victim->may_interrupt)
        add_chance_note(overlay, &tag, victim->interrupts, MSG("Interrupts"), INK_SIGIL);
    for (int i = 0; i < victim->gains.count; i++)
        add_chance_note(overlay, &tag, i < victim->gains.sure,
                        msg_data(content_status(viewport->content, victim->gains.items[i])->head.name),
                        INK_SUSTAINED);
    if (victim->may_move && survives)
        add_chance_note(overlay, &tag, false, MSG("Moves"), INK_PLAIN);
    add_note(overlay, &tag, victim->acts_first && victim->relation == WHO_HOSTILE, MSG("Acts first"),
             INK_PLAIN);
    return tag;
}

static TextStyle note_style(const Overlay *overlay, Colour colour) {
    return overlay_style(overlay, NOTE_DOTS, paint_opaque(colour));
}

// Draws the first row from `left`, which is at its middle height, or only measures it if `left` is NULL.
static int set_headline(const Overlay *overlay, const Tag *tag, const Point *left) {
    TextStyle style = overlay_style(overlay, HEADLINE_DOTS, paint_opaque(tag->colour));
    int skull_zoom = (2 * overlay->zoom + 1) / DOTS_PER_PIXEL;
    const char *doubt = tag->kill == KILL_MAYBE ? "? " : "";
    const struct {
        const char *text;
        TextStyle style;
    } parts[] = {{doubt, note_style(overlay, INK_PLAIN)},
                 {tag->headline, style},
                 {tag->chance, note_style(overlay, INK_PLAIN)}};
    int width = tag->kill == KILL_NO ? 0 : ICON_SIDE * skull_zoom + (tag->kill == KILL_SURE);
    if (left && width)
        overlay_icon(overlay, ICON_SKULL, (Point){left->x + width / 2 - 1, left->y}, skull_zoom,
                     paint_faded(WHITE, tag->kill == KILL_SURE ? 100 : 60));
    for (int i = 0; i < COUNT_OF(parts); i++) {
        int part = overlay_text_width(overlay, parts[i].text, parts[i].style);
        if (left)
            overlay_text(overlay, parts[i].text, (Point){left->x + width + part / 2, left->y},
                         parts[i].style);
        width += part;
    }
    return width;
}

// `anchor` is where the middle of its bottom edge should be. A tag that has to move is tied to it by a line.
static void place_tag(Overlay *overlay, Tags *tags, Tag tag, Point anchor) {
    int headline = set_headline(overlay, &tag, NULL);
    int width = headline;
    for (int i = 0; i < tag.note_count; i++)
        width = int_max(width, overlay_text_width(overlay, tag.notes[i].text, note_style(overlay, 0)));
    if (!width)
        return;
    width += 2 * overlay_pixels(overlay, PADDING);
    int height = overlay_pixels(overlay, headline ? HEADLINE_ROW : 3) +
                 tag.note_count * overlay_pixels(overlay, NOTE_ROW);
    Rect box = tag.box =
        overlay_claim(overlay, (Rect){anchor.x - width / 2, anchor.y - height, width, height});
    if (!rect_contains(rect_grown(box, 1), anchor))
        image_line(
            &overlay->screen, anchor,
            (Point){int_clamp(anchor.x, box.x, box.x + width), int_clamp(anchor.y, box.y, box.y + height)},
            overlay_pixels(overlay, 2), paint_opaque(tag.edge));
    VEC_PUSH(*tags, tag);
}

static void draw_tag(const Overlay *overlay, const Tag *tag) {
    Rect box = tag->box;
    int middle = box.x + box.width / 2;
    int note_row = overlay_pixels(overlay, NOTE_ROW);
    int first_row = box.height - tag->note_count * note_row;
    image_fill(&overlay->screen, box, paint_faded(INK, 92));
    image_frame(&overlay->screen, box, int_max(1, overlay->zoom / 3), paint_opaque(tag->edge));
    set_headline(overlay, tag,
                 &(Point){middle - set_headline(overlay, tag, NULL) / 2, box.y + first_row / 2});
    for (int i = 0; i < tag->note_count; i++)
        overlay_text(overlay, tag->notes[i].text,
                     (Point){middle, box.y + first_row + i * note_row + note_row / 2 - 2},
                     note_style(overlay, tag->notes[i].colour));
}

// Each reaction is named once: on its first cell, or its first empty one if it has any.
static bool names_reaction(const Viewport *viewport, const PlanCell *cell) {
    const char *name = content_reaction(viewport->content, cell->reaction)->head.name;
    const PlanCell *best = NULL;
    EACH (const PlanCell, other, viewport->marks->plan->cells) {
        bool better = !best || (scene_actor_at(viewport->scene, best->at) &&
                                !scene_actor_at(viewport->scene, other->at));
        if (better && other->reaction &&
            strcmp(content_reaction(viewport->content, other->reaction)->head.name, name) == 0)
            best = other;
    }
    return best == cell;
}

static void place_reaction(Overlay *overlay, Tags *tags, const PlanCell *cell) {
    Tag tag = {.edge = INK_MANA};
    add_note(overlay, &tag, true,
             msg_data(content_reaction(overlay->viewport->content, cell->reaction)->head.name), INK_MANA);
    place_tag(overlay, tags, tag, overlay_point(overlay, position_of(cell->at), 0, CELL_DOTS / 2 - 2));
}

// The first cell of each name is labelled, and so is every prop that blows up.
static bool names_aftermath(const Viewport *viewport, const AftermathCell *cell) {
    const ReactionDef *reaction = content_reaction(viewport->content, cell->reaction);
    if (reaction->power && content_terrain(viewport->content, reaction->terrain)->solid)
        return true;
    for (const AftermathCell *other = viewport->marks->plan->aftermath.items; other < cell; other++)
        if (other->reaction &&
            strcmp(content_reaction(viewport->content, other->reaction)->head.name, reaction->head.name) == 0)
            return false;
    return cell->reaction != 0;
}

static void place_aftermath(Overlay *overlay, Tags *tags, const AftermathCell *cell) {
    const Scene *scene = overlay->viewport->scene;
    const ActorView *actor = scene_actor_at(scene, cell->at);
    bool endangers = cell->later && actor && actor->id == scene->hero;
    Tag tag = {.edge = endangers ? INK_BAD : INK_MANA};
    add_note(overlay, &tag, names_aftermath(overlay->viewport, cell),
             msg_data(content_reaction(overlay->viewport->content, cell->reaction)->head.name), INK_MANA);
    add_note(overlay, &tag, tag.note_count && cell->later && !endangers, MSG("as it spreads"), INK_PLAIN);
    add_note(overlay, &tag, endangers, MSG("It will spread to you"), INK_BAD);
    // Above a barrel and below the hero, who may be standing just under it.
    place_tag(
        overlay, tags, tag,
        overlay_point(overlay, position_of(cell->at), 0, endangers ? CELL_DOTS * 3 / 4 : -CELL_DOTS / 2));
}

static void place_over(Overlay *overlay, Tags *tags, Tag tag, const ActorView *actor) {
    Position position = overlay_actor_position(overlay, actor);
    place_tag(overlay, tags, tag, overlay_point(overlay, position, 0, overlay_actor_top(overlay, actor)));
}

static void place_plan(Overlay *overlay, Tags *tags, const Plan *plan) {
    const Viewport *viewport = overlay->viewport;
    EACH (const ActorView, actor, viewport->scene->actors) {
        const Victim *victim = viewport_victim(viewport, actor->id);
        if (victim)
            place_over(overlay, tags, tag_of(overlay, victim), actor);
    }
    EACH (const Victim, bystander, plan->bystanders) {
        const ActorView *actor = scene_actor(viewport->scene, bystander->actor);
        if (actor)
            place_over(overlay, tags, tag_of(overlay, bystander), actor);
    }
    EACH (const PlanCell, cell, plan->cells)
        if (cell->reaction && names_reaction(viewport, cell))
            place_reaction(overlay, tags, cell);
    EACH (const AftermathCell, cell, plan->aftermath)
        place_aftermath(overlay, tags, cell);
}

static void place_harm(Overlay *overlay, Tags *tags, Interval damage, KillOdds kill, Message note) {
    const ActorView *hero = scene_actor(overlay->viewport->scene, overlay->viewport->scene->hero);
    Tag tag = {.kill = kill, .edge = INK_BAD, .colour = INK_BAD};
    write_interval(tag.headline, sizeof tag.headline, "", damage);
    add_note(overlay, &tag, true, note, INK_PLAIN);
    if (hero)
        place_over(overlay, tags, tag, hero);
}

// "If you stay" is everything. What a step would not shake off has a tag of its own.
static void place_peril(Overlay *overlay, Tags *tags, Peril peril) {
    if (peril.damage.high > peril.following.high)
        place_harm(overlay, tags, peril.damage, peril.kill, MSG("If you stay"));
    if (peril.following.high)
        place_harm(overlay, tags, peril.following, peril.following_kill, MSG("Follows you"));
}

void overlay_draw_tags(Overlay *overlay) {
    const MapMarks *marks = overlay->viewport->marks;
    bool previews = marks->plan && !marks->plan->refusal;
    if (!previews && !marks->peril.damage.high)
        return;
    Tags tags = {0};
    // Faces are kept clear, so that a tag never hides who it is about.
    EACH (const ActorView, actor, overlay->viewport->scene->actors) {
        Point face = overlay_point(overlay, overlay_actor_position(overlay, actor), 0, -12);
        VEC_PUSH(overlay->taken, rect_grown((Rect){face.x, face.y, 0, 0}, overlay_pixels(overlay, 12)));
    }
    if (previews)
        place_plan(overlay, &tags, marks->plan);
    if (marks->peril.damage.high)
        place_peril(overlay, &tags, marks->peril);
    // Last, so that no line crosses a tag.
    EACH (const Tag, tag, tags)
        draw_tag(overlay, tag);
    VEC_FREE(tags);
}
