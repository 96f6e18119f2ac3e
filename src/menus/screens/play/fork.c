// The choice among the stairs of a fork: a card for each, with all that is known to lie below it.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "render/map/stairhead.h"

enum { WIDEST_CARD = 520, CARD_GAP = 24, HEADING = 72, FOOT = 44, SKY = 112, INSET = 16 };
enum { FACE = 76, ICON = 40, BUST = 60, SMALL_FACE = 40, ROW_GAP = 10 };

typedef struct {
    SDL_Surface *glimpses[MOST_STAIRS]; // painted as the screen opens
} ForkScreen;

enum { INK_NOTE = 0xbcb2b6 };

enum { SAYS_ALL, NO_PORTRAITS, NO_UNIQUE_NOTE, NO_NOTES };

// A card is laid out twice: once to find its height, and once to draw it.
typedef struct {
    Ui *ui;
    Rect room; // what is left of the card
    bool paints;
    int brevity; // how much is left out, so that the card fits
} Pen;

// A picture with a caption, a name and a description beside it.
typedef struct {
    Message caption;
    Colour colour;
    const DefHead *head;
    SpriteRef picture;
    int side; // of the picture
} Row;

static void write_row(Pen *pen, Row row) {
    Ui *ui = pen->ui;
    Rect picture = {pen->room.x + (FACE - row.side) / 2, pen->room.y + 2, row.side, row.side};
    Rect words = {pen->room.x + FACE + 12, pen->room.y, pen->room.width - FACE - 12, 20};
    int height = 38;
    if (*row.head->description && pen->brevity < (row.side == FACE ? NO_UNIQUE_NOTE : NO_NOTES))
        height += canvas_paragraph(ui->canvas, ui_data(ui, row.head->description),
                                   (Point){words.x, words.y + height}, words.width, style_text(15, INK_NOTE),
                                   pen->paints);
    pen->room.y += int_max(height, row.side + 2) + ROW_GAP;
    if (!pen->paints)
        return;
    if (row.side == FACE)
        portrait_draw(ui, picture, row.picture, row.colour);
    else
        widget_icon(ui, picture, row.picture, row.colour);
    widget_say(ui, (Point){words.x, words.y}, style_heavy(12, row.colour), row.caption);
    widget_label(ui, (Rect){words.x, words.y + 15, words.width, 22}, style_title(19, INK_PLAIN),
                 ui_data(ui, row.head->name));
}

static SpriteRef picture_of_twist(const Ui *ui, const TwistDef *twist) {
    if (twist->icon || !twist->patches.count)
        return twist->icon ? twist->icon : skin_sprite(ui, "ui_examine");
    const Patch *patch = &twist->patches.items[0];
    return terrain_icon(content_terrain(ui->content, patch->topping ? patch->topping : patch->terrain));
}

static void write_reward(Pen *pen, RewardRef ref, Message caption) {
    const RewardDef *reward = content_reward(pen->ui->content, ref);
    if (ref)
        write_row(pen, (Row){caption, INK_GOLD, &reward->head, reward->icon, ICON});
}

static void write_wager(Pen *pen, const WagerDef *wager) {
    Pen ahead = *pen;
    for (int pass = 0; pass < 2; pass++) {
        Pen *writer = pass ? pen : &ahead;
        ahead.paints = false;
        writer->room.y += 8;
        write_row(writer, (Row){MSG_C("fork", "WAGER"), INK_BAD, &wager->head, wager->icon, ICON});
        write_reward(writer, wager->reward, MSG_C("fork", "IT PAYS"));
        Rect band = {pen->room.x - 6, pen->room.y, pen->room.width + 12, ahead.room.y - pen->room.y};
        if (!pass && pen->paints) {
            canvas_fill(pen->ui->canvas, band, paint_faded(INK_BAD, 10));
            canvas_frame(pen->ui->canvas, band, 1, paint_faded(INK_BAD, 50));
        }
    }
}

static void write_promise(Pen *pen, Promise promise) {
    const Content *content = pen->ui->content;
    const CreatureDef *unique = content_monster(content, promise.unique);
    const TwistDef *twist = content_twist(content, promise.twist);
    if (promise.unique)
        write_row(pen, (Row){MSG_C("fork", "UNIQUE"), HUE_BRASS, &unique->head, hud_portrait(unique), FACE});
    if (promise.twist)
        write_row(pen, (Row){MSG_C("fork", "TWIST"), INK_SUSTAINED, &twist->head,
                             picture_of_twist(pen->ui, twist), ICON});
    write_reward(pen, promise.reward, MSG_C("fork", "REWARD"));
    if (promise.wager)
        write_wager(pen, content_wager(content, promise.wager));
}

static int side_of_face(const Pen *pen) {
    return pen->brevity < NO_PORTRAITS ? BUST : SMALL_FACE;
}

// They go two to a line. With no person, it is a quest that has no face.
static void write_face(Pen *pen, int place, MonsterRef person, Message name, Message note) {
    Ui *ui = pen->ui;
    int width = pen->room.width / 2;
    int side = side_of_face(pen);
    Rect picture = {pen->room.x + place % 2 * width, pen->room.y + place / 2 * (side + 6), side, side};
    Rect words = {rect_right(picture) + 8, rect_centre(picture).y - 19, width - side - 12, 18};
    if (!pen->paints)
        return;
    const CreatureDef *def = content_monster(ui->content, person);
    if (person && side == BUST)
        portrait_draw(ui, picture, hud_portrait(def), HUE_BRASS);
    else
        widget_icon(ui, picture, person ? def->sprite : skin_sprite(ui, "ui_journal"), HUE_BRASS);
    widget_message(ui, words, style_text(16, INK_PLAIN), name);
    words.y += 20;
    widget_message(ui, words, style_text(14, INK_QUIET), note);
}

static void write_waiting(Pen *pen, const StairView *stair) {
    Ui *ui = pen->ui;
    if (!stair->boss && !stair->waiting.count)
        return;
    if (pen->paints) {
        widget_rule(ui, (Point){pen->room.x, pen->room.y}, pen->room.width);
        widget_say(ui, (Point){pen->room.x, pen->room.y + 7}, style_heavy(12, INK_SIGIL),
                   MSG_C("fork", "ONLY THIS WAY"));
    }
    if (pen->paints && stair->more_waiting)
        widget_say(ui, (Point){rect_right(pen->room), pen->room.y + 7},
                   flush_right(style_text(12, INK_QUIET)),
                   MSG_N("and {n} more", "and {n} more", msg_int(stair->more_waiting)));
    pen->room.y += 27;
    int place = 0;
    const CreatureDef *boss = content_monster(ui->content, stair->boss);
    if (stair->boss)
        write_face(pen, place++, stair->boss, msg_data(boss->head.name),
                   msg_ink(INK_BAD, MSG_C("fork", "Boss")));
    EACH (const Waiting, waiting, stair->waiting) {
        const CreatureDef *person = content_monster(ui->content, waiting->monster);
        Message depth = msg_int(content_floor(ui->content, waiting->floor)->stated_depth);
        if (waiting->quest)
            write_face(pen, place++, waiting->monster,
                       msg_data(content_plot(ui->content, waiting->quest)->head.name),
                       msg_ink(INK_GOLD, MSG("Your quest, depth {depth}", depth)));
        else
            write_face(pen, place++, waiting->monster, msg_data(person->head.name),
                       MSG("Depth {depth}", depth));
    }
    pen->room.y += int_divide_up(place, 2) * (side_of_face(pen) + 6);
}

// A way into another region goes by the region's name, and a side way by its own.
static const DefHead *title_of(const Ui *ui, const ForkView *fork, const StairView *stair) {
    const FloorDef *floor = content_floor(ui->content, stair->floor);
    const WayDef *way = content_way(ui->content, stair->way);
    if (*way->head.description && *way->head.name && fork->parts_ways)
        return &way->head;
    if (fork->parts_ways && floor->theme != ui->shown->theme)
        return &content_theme(ui->content, floor->theme)->head;
    return &floor->head;
}

// Returns the card's height.
static int write_card(Pen pen, const ForkView *fork, const StairView *stair) {
    Ui *ui = pen.ui;
    int top = pen.room.y;
    pen.room = rect_inset(pen.room, INSET);
    pen.room.y = top + SKY + 12;
    const char *description = title_of(ui, fork, stair)->description;
    if (fork->parts_ways && *description)
        pen.room.y +=
            ROW_GAP + canvas_paragraph(ui->canvas, ui_data(ui, description), (Point){pen.room.x, pen.room.y},
                                       pen.room.width, style_text(16, INK_PLAIN), pen.paints);
    if (stair->key) {
        const ItemDef *key = content_item(ui->content, stair->key);
        write_row(&pen, stair->is_locked
                            ? (Row){MSG_C("fork", "NEEDS"), INK_BAD, &key->head, key->icon, ICON}
                            : (Row){MSG_C("fork", "USES UP"), INK_GOOD, &key->head, key->icon, ICON});
    }
    write_promise(&pen, stair->promise);
    write_waiting(&pen, stair);
    return pen.room.y + INSET - ROW_GAP + 2 - top;
}

static void draw_card(Pen pen, const ForkView *fork, int index, SDL_Surface *glimpse) {
    Ui *ui = pen.ui;
    const StairView *stair = &fork->items[index];
    Spot spot = menu_spot(pen.room, intent_command((Command){.kind = COMMAND_CHOOSE, .index = index}));
    spot.shortcut = action_for_slot(index);
    widget_panel(ui, pen.room); // first, or it would take the clicks
    bool pointed = ui_add_spot(ui, spot);
    Rect sky = {pen.room.x + 5, pen.room.y + 5, pen.room.width - 10, SKY - 5};
    stairhead_draw(ui->canvas, glimpse, sky, paint_opaque(pointed ? HUE_WHITE : 0xc8c8c8));
    canvas_gradient(ui->canvas, (Rect){sky.x, rect_bottom(sky) - 36, sky.width, 37},
                    paint_faded(HUE_PANEL, 0), paint_opaque(HUE_PANEL));
    if (fork->parts_ways)
        widget_label(ui, (Rect){sky.x + 8, rect_bottom(sky) - 36, sky.width - 16, 34},
                     outlined(centred(style_title(26, pointed ? INK_GOLD : INK_PLAIN))),
                     ui_data(ui, title_of(ui, fork, stair)->name));
    if (!ui->on_pad && !stair->is_locked)
        widget_key(ui, (Point){sky.x + 8, sky.y + 8}, ALIGN_LEFT, ui->keys.of[spot.shortcut], 60);
    write_card(pen, fork, stair);
    if (pointed)
        widget_halo(ui, pen.room, stair->is_locked ? INK_QUIET : INK_GOLD);
}

static int tallest_card(Pen pen, const ForkView *fork) {
    int tallest = 0;
    EACH (const StairView, stair, *fork)
        tallest = int_max(tallest, write_card(pen, fork, stair));
    return tallest;
}

static void draw_heading(Ui *ui, const ForkView *fork, Point top) {
    const FloorDef *floor = content_floor(ui->content, fork->items[0].floor);
    widget_say(ui, top, outlined(centred(style_title(32, INK_GOLD))),
               fork->parts_ways ? MSG("The way divides") : msg_data(floor->head.name));
    widget_say(ui, (Point){top.x, top.y + 44}, centred(style_text(15, INK_PLAIN)),
               fork->parts_ways ? MSG("Choose one. You cannot come back for another.")
                                : MSG("Depth {depth}. The stair that you take decides what you find.",
                                      msg_int(floor->stated_depth)));
}

static void draw_buttons(Ui *ui, Point top) {
    Spot route = menu_spot((Rect){top.x - 172, top.y, 160, 30}, (Intent){INTENT_OPEN, SCREEN_ROUTE});
    route.shortcut = ACTION_ROUTE;
    widget_button(ui, route, ui_words(ui, MSG("Route")), style_text(14, INK_PLAIN));
    widget_button(ui, menu_spot((Rect){top.x + 12, top.y, 160, 30}, FORK_SCREEN.back),
                  ui_words(ui, MSG("Not yet")), style_text(14, INK_PLAIN));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    ForkView fork = game_fork(ui->game);
    const ForkScreen *screen = menus_state(menus, SCREEN_FORK);
    int pitch = int_min(WIDEST_CARD + CARD_GAP, (ui->bounds.width - CARD_GAP) / int_max(1, fork.count));
    int most = ui->bounds.height - HEADING - FOOT - MARGIN;
    Pen pen = {ui, {0, 0, pitch - CARD_GAP, most}};
    while (pen.brevity < NO_NOTES && tallest_card(pen, &fork) > most)
        pen.brevity++;
    int height = int_min(most, tallest_card(pen, &fork));
    Rect whole =
        rect_centred(rect_centre(ui->bounds), fork.count * pitch - CARD_GAP, HEADING + height + FOOT);
    draw_heading(ui, &fork, (Point){rect_centre(whole).x, whole.y});
    for (int i = 0; i < fork.count; i++)
        draw_card(
            (Pen){ui, {whole.x + i * pitch, whole.y + HEADING, pitch - CARD_GAP, height}, true, pen.brevity},
            &fork, i, screen->glimpses[i]);
    draw_buttons(ui, (Point){rect_centre(whole).x, rect_bottom(whole) - 34});
}

static void free_state(void *state) {
    ForkScreen *screen = state;
    for (int i = 0; i < MOST_STAIRS; i++)
        SDL_FreeSurface(screen->glimpses[i]);
    *screen = (ForkScreen){0};
}

static void paint_glimpses(MenuContext *menus) {
    ForkScreen *screen = menus_state(menus, SCREEN_FORK);
    ForkView fork = game_fork(menus->ui.game);
    free_state(screen);
    for (int i = 0; i < fork.count; i++)
        screen->glimpses[i] = stairhead_paint(menus->ui.content, fork.items[i].floor, fork.items[i].promise);
}

const Screen FORK_SCREEN = {
    .state_size = sizeof(ForkScreen),
    .free_state = free_state,
    .open = paint_glimpses,
    .draw = draw,
    .dimming = 80,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
};
