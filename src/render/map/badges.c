// What is always shown about creatures and cells: health, statuses, intentions and countdowns.
#include "render/gfx/canvas_state.h"
#include "render/map/cues/telegraphs.h"
#include "render/map/overlay.h"

enum {
    BAR_WIDTH = 32,
    BAR_HEIGHT = 4,
    BAR_DROP = 21,
    RAISED_BAR_DROP = 8,
    DANGER_RED = 0xcc3340,
    FRIEND_GOLD = 0xb9741c,
    RIVAL_TEAL = 0x52e0bd
};

// The head of a creature to the south reaches into this cell, so the bar then moves up to stay clear of it.
static int bar_drop(const Overlay *overlay, const ActorView *actor) {
    const ActorView *below = scene_actor_at(overlay->viewport->scene, (Point){actor->at.x, actor->at.y + 1});
    return below ? RAISED_BAR_DROP : BAR_DROP;
}

static int bar_length(int pixels, int hp, int max_hp) {
    return (int)(((int64_t)pixels * int_clamp(hp, 0, max_hp) + max_hp - 1) / int_max(1, max_hp));
}

static void draw_health(const Overlay *overlay, const ActorView *actor, Position position) {
    const Victim *victim = viewport_victim(overlay->viewport, actor->id);
    bool awake_foe = actor_is_foe(actor) && actor->awareness != AWARE_ASLEEP;
    if (actor->hp >= actor->max_hp && !victim && !actor->barrier && !awake_foe)
        return;
    Point corner = overlay_point(overlay, position, -BAR_WIDTH / 2, bar_drop(overlay, actor));
    Rect bar = {corner.x, corner.y, overlay_pixels(overlay, BAR_WIDTH), overlay_pixels(overlay, BAR_HEIGHT)};
    bool friendly = allegiance_of(actor) == ALLEGIANCE_ALLY;
    Interval damage = victim ? victim->damage : (Interval){0};
    // From the longest to the shortest: what may be healed, is surely lost, may be lost, and is safe.
    const struct {
        int hp;
        Colour colour;
    } layers[] = {{actor->max_hp, 0x48132f},
                  {actor->hp + (victim ? victim->healing.high : 0), 0xcdf7fb},
                  {actor->hp, 0xffec8f},
                  {actor->hp - damage.low, 0xd6701f},
                  {actor->hp - damage.high, friendly ? 0x589c42 : DANGER_RED}};
    image_fill(&overlay->screen, rect_grown(bar, int_max(1, overlay->zoom / 3)), paint_opaque(INK));
    for (int i = 0; i < COUNT_OF(layers); i++)
        image_fill(&overlay->screen,
                   (Rect){bar.x, bar.y, bar_length(bar.width, layers[i].hp, actor->max_hp), bar.height},
                   paint_cue(paint_opaque(layers[i].colour), overlay->colour_safe));
    Rect barrier = {bar.x, bar.y - bar.height, bar_length(bar.width, actor->barrier, actor->max_hp),
                    bar.height * 3 / 4};
    if (barrier.width) {
        image_fill(&overlay->screen, rect_grown(barrier, 1), paint_opaque(INK));
        image_fill(&overlay->screen, barrier, paint_opaque(0xcdf7fb));
    }
}

// Rows of pips lie beneath the bar, or above one that is raised.
static int pips_drop(const Overlay *overlay, const ActorView *actor, int row) {
    return bar_drop(overlay, actor) == BAR_DROP ? BAR_DROP + 11 + 10 * row : RAISED_BAR_DROP - 6 - 10 * row;
}

static int count_shields(const ActorView *actor) {
    enum { MOST_SHIELDS = 5 };
    return actor->conjuring && actor->monster ? int_min(MOST_SHIELDS, actor->poise + actor->chipped) : 0;
}

static void draw_resolve(const Overlay *overlay, const ActorView *actor, Position position) {
    enum { SPACING = 10 };
    int drop = pips_drop(overlay, actor, count_shields(actor) > 0);
    Colour filled = actor->resolve == actor->max_resolve ? WHITE : INK_GOLD;
    for (int i = 0; i < actor->max_resolve; i++)
        overlay_gem(overlay,
                    overlay_point(overlay, position, (2 * i + 1 - actor->max_resolve) * SPACING / 2, drop), 3,
                    i < actor->resolve ? filled : 0x544c66);
}

// A row of shields: one bright for each point of poise left, and one hollow for each that is chipped.
static void draw_poise(const Overlay *overlay, const ActorView *actor, Position position) {
    enum { PITCH = 10, HALF = 3 };
    int half = overlay_pixels(overlay, HALF);
    int shields = count_shields(actor);
    for (int i = 0; i < shields; i++) {
        Point centre =
            overlay_point(overlay, position, (2 * i + 1 - shields) * PITCH / 2, pips_drop(overlay, actor, 0));
        const Colour layers[] = {INK, i < actor->poise ? 0xe4eef3 : 0x7e777c,
                                 i < actor->poise ? 0xa0b3c9 : INK};
        for (int layer = 0; layer < COUNT_OF(layers); layer++) {
            int reach = half + (1 - layer) * int_max(1, half / 3);
            image_fill(&overlay->screen, (Rect){centre.x - reach, centre.y - reach, 2 * reach + 1, reach + 1},
                       paint_opaque(layers[layer]));
            image_diamond(&overlay->screen, (Point){centre.x, centre.y + 1}, reach,
                          paint_opaque(layers[layer]));
        }
    }
}

// A whole sprite at a fraction of the world's zoom, on a dark plate.
static void draw_miniature(const Overlay *overlay, SpriteRef ref, Point centre, Paint tint) {
    const Sprite *sprite = sprites_get(&overlay->viewport->sprites, ref);
    if (!sprite)
        return;
    Image picture = sprite_frame(sprite, 0);
    int zoom = int_max(1, overlay->zoom * TILE / 3 / picture.height);
    int half = picture.height * zoom / 2;
    image_diamond(&overlay->screen, centre, half + half / 3, paint_faded(INK, 65));
    image_draw(&overlay->screen, &picture, (Point){centre.x - half, centre.y - half}, zoom, tint);
}

static void draw_statuses(const Overlay *overlay, const ActorView *actor, Position position) {
    int count = 0;
    while (count < VIEW_STATUSES && actor->statuses[count])
        count++;
    int rows = count > 9 ? 4 : 3; // so that they stay over the creature's own cell
    int pitch = 45 / rows;
    for (int i = 0; i < count; i++) {
        Point at = overlay_point(overlay, position, 17 - i / rows * pitch, -20 + i % rows * pitch);
        draw_miniature(overlay, content_status(overlay->viewport->content, actor->statuses[i])->icon, at,
                       paint_opaque(WHITE));
        if (actor->extra_stacks[i])
            overlay_text(overlay, overlay_words(overlay, msg_int(actor->extra_stacks[i] + 1)),
                         (Point){at.x + overlay_pixels(overlay, 9), at.y + overlay_pixels(overlay, 3)},
                         overlay_style(overlay, 12, paint_opaque(INK_GOLD)));
    }
}

// Only a stowed weapon needs a badge: one in the hand is part of the hero's sprite.
static void draw_stowed_weapon(const Overlay *overlay, const ActorView *hero, Position position) {
    int ahead = animator_movement(overlay->viewport->animator, hero).faces_left ? -1 : 1;
    draw_miniature(overlay, content_item(overlay->viewport->content, hero->weapon)->icon,
                   overlay_point(overlay, position, -19 * ahead, -6), paint_opaque(WHITE));
}

static void draw_intent(Overlay *overlay, const ActorView *actor, Position position) {
    int top = overlay_actor_top(overlay, actor);
    int bob = viewport_loop_frame(overlay->viewport, (Point){actor->id, 1}, 500) % 2 * DOTS_PER_PIXEL;
    if (actor->conjuring && !actor_is_foe(actor))
        overlay_countdown(overlay, overlay_point(overlay, position, -24, top + 6),
                          telegraphs_turns_until(overlay->viewport, actor->lands_at), FRIEND_GOLD);
    else if (actor->has_news || actor->talks)
        overlay_icon(overlay, actor->has_news ? ICON_NEWS : ICON_TALK,
                     overlay_point(overlay, position, 0, top - 12 - bob), overlay->zoom,
                     paint_faded(WHITE, actor->has_news ? 100 : 80));
    else if (actor->monster && actor->awareness == AWARE_ASLEEP)
        overlay_icon(overlay, ICON_SLEEP, overlay_point(overlay, position, 18, top + 3 - bob), overlay->zoom,
                     paint_opaque(WHITE));
}

// A crown of gems, which tells an elite by shape as well as by colour.
static void draw_elite_mark(const Overlay *overlay, const ActorView *actor, Position position) {
    int top = overlay_actor_top(overlay, actor);
    for (int i = -1; i <= 1; i++)
        overlay_gem(overlay, overlay_point(overlay, position, 9 * i, top - (i ? 2 : 6)), i ? 4 : 6,
                    content_elite(overlay->viewport->content, actor->elite)->colour);
}

// Marks a creature of the rival side, on a floor where monsters fight each other.
static Colour pennant_colour(const ActorView *actor) {
    if (actor->rival)
        return RIVAL_TEAL;
    return side_is_heros(actor->side) ? INK_GOOD : actor->side == SIDE_NEUTRAL ? WHITE : DANGER_RED;
}

static void draw_pennant(const Overlay *overlay, const ActorView *actor, Position position) {
    enum { POLE = 27, STRIPS = 5, STRIP_WIDTH = 3, CLOTH = 15 };
    Point tip = overlay_point(overlay, position, -18, overlay_actor_top(overlay, actor) - 9);
    int strip = overlay_pixels(overlay, STRIP_WIDTH);
    for (int rim = 1; rim >= 0; rim--) {
        image_fill(&overlay->screen,
                   rect_grown((Rect){tip.x, tip.y, strip, overlay_pixels(overlay, POLE)}, rim),
                   paint_opaque(rim ? INK : 0xd9cbb0));
        for (int i = 0; i < STRIPS; i++) {
            int inset = overlay_pixels(overlay, i * CLOTH / 2 / STRIPS);
            Rect cloth = {tip.x + (i + 1) * strip, tip.y + inset, strip,
                          overlay_pixels(overlay, CLOTH) - 2 * inset};
            image_fill(&overlay->screen, rect_grown(cloth, rim),
                       paint_opaque(rim ? INK : pennant_colour(actor)));
        }
    }
}

static void draw_charges(const Overlay *overlay, Point cell, int charges) {
    enum { MOST_GEMS = 5, SPACING = 11 };
    int gems = int_min(charges, MOST_GEMS);
    for (int i = 0; i < gems; i++)
        overlay_gem(overlay, overlay_point(overlay, position_of(cell), (2 * i + 1 - gems) * SPACING / 2, 31),
                    3, 0xcdf7fb);
}

static int marked_in(const Viewport *viewport, Point cell) {
    Tick lands_at = scene_cell(viewport->scene, cell)->marked_at;
    return lands_at ? telegraphs_turns_until(viewport, lands_at) : -1;
}

// Only for what does no harm, such as a bed of seedlings. Each trap keeps a countdown of its own.
static int ripens_in(const Viewport *viewport, Point at) {
    const CellView *cell = scene_cell(viewport->scene, at);
    return cell->timer_at && cell->timer_at != cell->danger_at && !viewport_is_harmful(viewport, at)
               ? telegraphs_turns_until_hazard(viewport, cell->timer_at)
               : -1;
}

// One countdown serves a whole patch: it goes in each cell that no like cell touches from above or the left.
static bool is_first_in_patch(const Viewport *viewport, Point cell,
                              int (*turns_at)(const Viewport *, Point)) {
    static const Point earlier[] = {{-1, -1}, {0, -1}, {1, -1}};
    int turns = turns_at(viewport, cell);
    if (turns_at(viewport, (Point){cell.x - 1, cell.y}) == turns)
        return false;
    for (Point along = cell; turns_at(viewport, along) == turns; along.x++)
        for (int i = 0; i < COUNT_OF(earlier); i++)
            if (turns_at(viewport, point_add(along, earlier[i])) == turns)
                return false;
    return true;
}

static void draw_cell_badges(Overlay *overlay, Point at) {
    const Scene *scene = overlay->viewport->scene;
    const CellView *cell = scene_cell(scene, at);
    if (cell->sight != SIGHT_VISIBLE)
        return;
    draw_charges(overlay, at, cell->charges);
    bool is_timed = cell->timer_at && cell->timer_at != cell->danger_at; // or the danger's countdown serves
    if (is_timed &&
        (ripens_in(overlay->viewport, at) < 0 || is_first_in_patch(overlay->viewport, at, ripens_in)))
        overlay_countdown(overlay, overlay_point(overlay, position_of(at), 16, -16),
                          telegraphs_turns_until_hazard(overlay->viewport, cell->timer_at), 0xd6701f);
    if (cell->marked_at && is_first_in_patch(overlay->viewport, at, marked_in))
        overlay_countdown(overlay,
                          overlay_point(overlay, position_of(at), -CELL_DOTS / 2 + 1, -CELL_DOTS / 2 + 1),
                          marked_in(overlay->viewport, at), FRIEND_GOLD);
}

void overlay_draw_badges(Overlay *overlay) {
    const Viewport *viewport = overlay->viewport;
    EACH (const ActorView, actor, viewport->scene->actors) {
        if (!rect_contains(viewport->cells, actor->at))
            continue;
        Position position = overlay_actor_position(overlay, actor);
        if (actor->monster)
            draw_statuses(overlay, actor, position);
        else if (actor->weapon && !actor->drawn)
            draw_stowed_weapon(overlay, actor, position);
        if (actor->rival || actor->turned)
            draw_pennant(overlay, actor, position);
        if (actor->elite)
            draw_elite_mark(overlay, actor, position);
        draw_health(overlay, actor, position);
        if (!animator_is_boss(viewport->animator, actor)) // the HUD's boss bar shows a boss's
            draw_resolve(overlay, actor, position);
        draw_poise(overlay, actor, position);
        if (!content_monster(viewport->content, actor->monster)->stake) // that has a label instead
            draw_intent(overlay, actor, position);
    }
    EACH_POINT (cell, viewport->in_sight)
        draw_cell_badges(overlay, cell);
}
