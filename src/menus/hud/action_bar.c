#include "menus/hud/action_bar.h"

#include "menus/core/sockets.h"
#include "protocol/phrases.h"
#include "protocol/refusals.h"

enum { SLOT_SIZE = 52, SLOT_PITCH = 57, MOUSE_GAP = 9 };

// A word across an icon for why it cannot fire. Cooldowns and empty stacks show as numbers instead.
typedef struct {
    Message word;
    Colour colour;
} Lack;

static const Lack LACKS[REFUSAL_COUNT] = {
    [REFUSAL_NEEDS_SIGIL] = {MSG_INIT_C("why a power cannot be used", "Sigil"), INK_SIGIL},
    [REFUSAL_NEEDS] = {MSG_INIT_C("why a power cannot be used", "Not now"), INK_BAD},
    [REFUSAL_ROOTED] = {MSG_INIT_C("why a power cannot be used", "Held"), INK_BAD},
    [REFUSAL_PASSIVE] = {MSG_INIT_C("why a power cannot be used", "Passive"), INK_QUIET},
};

static Lack lack_of(Ui *ui, Refusal refusal) {
    if (!refusal_is_shortage(refusal))
        return LACKS[refusal];
    Message pool = msg_pool(ui->content, refusal_pool(refusal));
    return (Lack){MSG_IN(ui_arena(ui), "{name:capital}", msg_ink(0, pool)), pool.colour};
}

static PouchView pouch_behind(const Game *game, PowerRef power) {
    const Content *content = game_content(game);
    for (PouchRef pouch = 1; power && pouch <= content_count(content, KIND_POUCH); pouch++)
        EACH (const ItemRef, ref, content_pouch(content, pouch)->items) {
            const ItemDef *item = content_item(content, *ref);
            if (item->pouch == pouch && (item->use_power == power || item->throw_power == power))
                return game_pouch(game, pouch);
        }
    return (PouchView){0};
}

void menu_action_bar_refresh(MenuActionBar *bar, const Game *game) {
    for (int i = 0; i < BAR_SLOTS; i++) {
        BarSlot slot = game_bar_slot(game, i);
        bar->powers[i] = slot.power ? game_power(game, slot.power) : (PowerView){0};
        bar->pouches[i] = pouch_behind(game, slot.power);
        if (bar->powers[i].refusal ==
            REFUSAL_UNKNOWN_POWER) // it is back in its slot if its item is worn again
            bar->powers[i] = (PowerView){0};
        bar->locked[i] = slot.locked;
    }
    bar->judged.is_done = false;
}

void menu_action_bar_judge_taps(MenuActionBar *bar, Targeting *targeting, const Ui *ui,
                                const ActorView *pointed) {
    ActorId pointed_id = pointed ? pointed->id : 0;
    int aiming = ui->settings->of[SETTING_AIMING];
    if (bar->judged.is_done && bar->judged.selected == targeting->selected &&
        bar->judged.pointed == pointed_id && bar->judged.aiming == aiming)
        return;
    for (int i = 0; i < BAR_SLOTS; i++) {
        const PowerView *view = &bar->powers[i];
        bar->aims[i] =
            view->power && !view->refusal && targeting_tap_aims(targeting, ui, view->power, pointed);
    }
    bar->judged.is_done = true;
    bar->judged.selected = targeting->selected;
    bar->judged.pointed = pointed_id;
    bar->judged.aiming = aiming;
}

int menu_action_bar_find(const MenuActionBar *bar, PowerRef power) {
    for (int i = 0; power && i < BAR_SLOTS; i++)
        if (bar->powers[i].power == power)
            return i;
    return -1;
}

Rect menu_action_bar_rect(const Ui *ui) {
    return (Rect){(ui->bounds.width - BAR_WIDTH) / 2, ui->bounds.height - MARGIN - BAR_HEIGHT, BAR_WIDTH,
                  BAR_HEIGHT};
}

int menu_action_bar_corner_foot(const Ui *ui) {
    Rect bar = menu_action_bar_rect(ui);
    return bar.x >= TOOLTIP_WIDTH + 2 * MARGIN ? ui->bounds.height : bar.y + 4;
}

static void draw_key(Ui *ui, Rect icon, int slot) {
    widget_key(ui, (Point){icon.x, icon.y - 1}, ALIGN_LEFT, ui->keys.of[action_for_slot(slot)], SLOT_SIZE);
}

void menu_action_bar_tag(const MenuActionBar *bar, Ui *ui, Rect icon, PowerRef power) {
    int slot = menu_action_bar_find(bar, power);
    if (slot >= 0)
        draw_key(ui, icon, slot);
}

static void draw_padlock(Ui *ui, Rect icon) {
    Rect body = {rect_right(icon) - 12, icon.y + 6, 9, 7};
    canvas_fill(ui->canvas, (Rect){body.x - 2, icon.y + 1, 13, 14}, paint_faded(HUE_INK, 85));
    canvas_frame(ui->canvas, (Rect){body.x + 2, body.y - 4, 5, 6}, 1, paint_opaque(INK_PLAIN));
    canvas_fill(ui->canvas, body, paint_opaque(INK_GOLD));
}

static void draw_halo(Ui *ui, Rect rect, Colour colour) {
    canvas_glow(ui->canvas, rect, 10, paint_faded(colour, 60));
    canvas_frame(ui->canvas, rect, 2, paint_opaque(colour));
}

static void draw_gem(Ui *ui, Point at, int radius, Colour colour) {
    canvas_diamond(ui->canvas, at, radius + 2, paint_opaque(HUE_INK));
    canvas_diamond(ui->canvas, at, radius, paint_opaque(colour));
}

static void draw_crosshair(Ui *ui, Rect icon) {
    Point centre = {rect_centre(icon).x, rect_bottom(icon) - 7};
    Paint white = paint_opaque(HUE_WHITE);
    canvas_diamond(ui->canvas, centre, 13, paint_faded(HUE_INK, 90));
    canvas_frame(ui->canvas, rect_centred(centre, 12, 12), 2, white);
    for (int side = 0; side < 4; side++) {
        Point out = DIRECTIONS[side];
        canvas_fill(
            ui->canvas,
            rect_centred((Point){centre.x + 6 * out.x, centre.y + 6 * out.y}, out.x ? 8 : 2, out.y ? 8 : 2),
            white);
    }
}

// The gems tell a sustained power from an aimed one without relying on colour.
static void draw_sustained(Ui *ui, Rect rect) {
    Point centre = rect_centre(rect);
    draw_halo(ui, rect, INK_SUSTAINED);
    for (int side = 0; side < 4; side++) {
        Point out = DIRECTIONS[side];
        draw_gem(ui, (Point){centre.x + out.x * (SLOT_SIZE / 2 - 1), centre.y + out.y * (SLOT_SIZE / 2 - 1)},
                 3, HUE_WHITE);
    }
}

static void draw_power(Ui *ui, Rect rect, const PowerView *view) {
    const PowerDef *power = game_power_now(ui->game, 0, view->power);
    bool waits = view->refusal == REFUSAL_PROMPT_OPEN || view->refusal == REFUSAL_RUN_OVER;
    bool dull = view->refusal && !waits;
    Lack lack = lack_of(ui, view->refusal);
    if (!dull)
        widget_tint(ui, rect, power->icon);
    canvas_sprite(ui->canvas, power->icon, rect, paint_opaque(dull ? 0x8a84a0 : HUE_WHITE));
    if (view->cooldown && !view->sustained) {
        int whole = int_max(power->cooldown, view->cooldown);
        canvas_sweep(ui->canvas, rect_inset(rect, 1), 100 * view->cooldown / whole, paint_faded(HUE_INK, 55));
        widget_text(ui, (Point){rect_centre(rect).x, rect.y + 11},
                    outlined(centred(style_heavy(24, HUE_WHITE))), "%d", view->cooldown);
    } else if (lack.word.kind) {
        Rect strip = {rect.x + 1, rect_centre(rect).y - 8, rect.width - 2, 15}; // clear of the corners' marks
        canvas_fill(ui->canvas, strip, paint_faded(HUE_INK, 85));
        widget_message(ui, strip, centred(style_heavy(11, lack.colour)), lack.word);
    }
    if (view->charges > 0 && view->next_charge) { // the next one fills along the top
        int whole = int_max(power->cooldown, view->next_charge);
        int filled = (rect.width - 2) * (whole - view->next_charge + 1) / (whole + 1);
        canvas_fill(ui->canvas, (Rect){rect.x + 1, rect.y + 1, filled, 3}, paint_opaque(INK_GOLD));
    }
    if (view->count >= 0 || view->charges >= 0)
        widget_count(ui, rect, view->count >= 0 ? view->count : view->charges);
    Sockets sockets = sockets_of(ui->game, view->power);
    for (int place = 0; place < sockets.count; place++)
        canvas_sprite(ui->canvas, content_glyph(ui->content, sockets.items[place])->overlay.icon,
                      (Rect){rect_right(rect) - 13 - 15 * place, rect.y - 5, 16, 16},
                      paint_opaque(HUE_WHITE));
    if (power->overlays.count) // its card says what has changed it
        draw_gem(ui, (Point){rect_right(rect) - 7, rect.y + (sockets.count ? 18 : 9)}, 4, INK_GOLD);
    if (view->sustained)
        draw_sustained(ui, rect);
    else if (view->empowered)
        canvas_frame(ui->canvas, rect, 2, paint_opaque(INK_SIGIL));
    if (view->empowered)
        draw_gem(ui, (Point){rect.x + 7, rect_bottom(rect) - 7}, 5, INK_SIGIL);
}

static Spot slot_spot(const MenuActionBar *bar, const Ui *ui, int slot, Rect rect) {
    PowerRef power = bar->powers[slot].power;
    // It reaches over the gaps, so that a power dropped between two slots is not lost.
    Spot spot = {.id.kind = SPOT_SLOT,
                 .rect = rect_inset(rect, -2),
                 .second = intent_command((Command){.kind = COMMAND_LOCK, .index = slot})};
    spot.rect.width = SLOT_PITCH;
    if (power) {
        spot.press = (Intent){INTENT_FIRE, power};
        spot.discard = intent_bind(slot, 0);
        spot.power = power;
        spot.dragged = content_power(ui->content, power)->icon;
        spot.topic = (Topic){TOPIC_POWER, power};
    }
    return spot;
}

void menu_action_bar_draw(const MenuActionBar *bar, Ui *ui, PowerRef aimed) {
    Rect panel = menu_action_bar_rect(ui);
    widget_panel(ui, panel);
    canvas_fill(ui->canvas,
                (Rect){panel.x + 8 + BAR_SLOT_M1 * SLOT_PITCH + 2, panel.y + 12, 1, BAR_HEIGHT - 24},
                paint_opaque(HUE_BORDER));
    for (int i = 0; i < BAR_SLOTS; i++) {
        const PowerView *view = &bar->powers[i];
        Rect rect = {panel.x + 8 + i * SLOT_PITCH + (i >= BAR_SLOT_M1 ? MOUSE_GAP : 0), panel.y + 8,
                     SLOT_SIZE, SLOT_SIZE};
        widget_well(ui, rect, ui_add_spot(ui, slot_spot(bar, ui, i, rect)));
        if (view->power)
            draw_power(ui, rect, view);
        if (view->power && view->count >= 0 && bar->pouches[i].size)
            widget_pips(ui, (Rect){rect.x + 2, rect_bottom(rect) - 1, rect.width - 4, 4}, bar->pouches[i]);
        if (aimed && view->power == aimed)
            draw_halo(ui, rect, 0xffd766);
        if (bar->aims[i])
            draw_crosshair(ui, rect);
        draw_key(ui, rect, i);
        if (bar->locked[i])
            draw_padlock(ui, rect);
    }
}
