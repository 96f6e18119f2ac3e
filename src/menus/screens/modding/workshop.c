// The workshop's panel, beside the map, for editing a run that is not scored.
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/screens/modding/workshop_lists.h"

#include <inttypes.h>
#include <stdio.h>

// What is being worked on. Zeroed outside the workshop.
typedef struct {
    WorkshopTab tab;
    ActorId subject; // the hero, if it is gone
    bool has_cell;   // one has been clicked
    Point cell;
    char saved[FILENAME_MAX]; // a file to name in place of the hint, until the next edit
} WorkshopScreen;

enum {
    PANEL_WIDTH = 560,
    PANEL_TOP = 112,
    GAP = 4,
    ROW = 26,
    COLUMNS = 3,
    OFFER_PITCH = 36,
    STAT_PITCH = 27
};
enum { USUAL_DISTANCE = 4, GOLD_STEP = 100, POOL_STEP = 10, BIG_STEP = 10 };

static const struct {
    Message name, hint;
} TABS[WORKSHOP_TAB_COUNT] = {
    [WORKSHOP_TAB_HERO] = {MSG_INIT("Hero"),
                           MSG_INIT("A new class or a lower level starts the hero afresh.")},
    [WORKSHOP_TAB_FLOOR] = {MSG_INIT("Floor"),
                            MSG_INIT("Each visit builds the floor from the data as it is now.")},
    [WORKSHOP_TAB_FLAGS] = {MSG_INIT_C("of the story", "Flags"),
                            MSG_INIT("Switching a flag runs its actions.")},
    [WORKSHOP_TAB_STATS] = {MSG_INIT("Stats"),
                            MSG_INIT("Click a creature to edit it. Right-click steps ten times as far.")},
    [WORKSHOP_TAB_POWERS] = {MSG_INIT("Powers"), MSG_INIT("Click a creature to edit it.")},
    [WORKSHOP_TAB_GLYPHS] = {MSG_INIT("Glyphs"),
                             MSG_INIT("The hero gets it loose. Bind it from the Powers menu.")},
    [WORKSHOP_TAB_STATUSES] = {MSG_INIT("Statuses"), MSG_INIT("Click a creature to edit it.")},
    [WORKSHOP_TAB_ITEMS] = {MSG_INIT("Items"), MSG_INIT("They go to the chosen creature.")}};

static bool is_open(const Game *game, Point at) {
    const CellView *cell = scene_cell(game_scene(game), at);
    unsigned flags = content_cell_flags(game_content(game), cell->ground, cell->prop);
    return cell->sight == SIGHT_VISIBLE && !(flags & (CELL_SOLID | CELL_HARMFUL));
}

// Where a creature is moved to: the cell that was clicked, or else one a little way from the hero. The panel
// hides the west, so that comes last.
static Point chosen_cell(const WorkshopScreen *screen, const Game *game) {
    static const Point WAYS[] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0}};
    if (screen->has_cell)
        return screen->cell;
    Point hero = workshop_creature(game, 0).at;
    for (int distance = USUAL_DISTANCE; distance > 0; distance--)
        for (int i = 0; i < COUNT_OF(WAYS); i++) {
            Point at = {hero.x + WAYS[i].x * distance, hero.y + WAYS[i].y * distance};
            if (is_open(game, at))
                return at;
        }
    return hero;
}

// Chooses a cell, and whoever is seen there.
static void choose_cell(WorkshopScreen *screen, const Game *game, Point cell) {
    screen->has_cell = true;
    screen->cell = cell;
    EACH (const ActorView, actor, game_scene(game)->actors)
        if (point_equal(actor->at, cell))
            screen->subject = actor->id;
}

static Intent intent_edit(Edit edit) {
    return (Intent){INTENT_EDIT, .edit = edit};
}

// Moves `row` on past the button.
static void add_button(Ui *ui, Rect *row, int width, Message label, Intent intent) {
    widget_button(ui, menu_spot((Rect){row->x, row->y, width, row->height}, intent), ui_words(ui, label),
                  style_text(13, INK_PLAIN));
    row->x += width + GAP;
}

static void draw_tabs(const WorkshopScreen *screen, Ui *ui, Rect row) {
    int pitch = (row.width + GAP) / WORKSHOP_TAB_COUNT;
    for (WorkshopTab tab = 0; tab < WORKSHOP_TAB_COUNT; tab++) {
        Rect rect = {row.x + (int)tab * pitch, row.y, pitch - 2, row.height};
        Spot spot = menu_spot(rect, intent_own((int)tab, 0));
        spot.shortcut = tab == (screen->tab + 1) % WORKSHOP_TAB_COUNT ? ACTION_NEXT_TARGET : ACTION_NONE;
        widget_tab(ui, spot, ui_words(ui, TABS[tab].name), 12, tab == screen->tab);
    }
}

// Of those in view, going round.
static ActorId next_creature(const Game *game, ActorId after) {
    ActorId next = 0;
    EACH (const ActorView, actor, game_scene(game)->actors)
        if (actor->id > after && (!next || actor->id < next))
            next = actor->id;
    return next || !after ? next : next_creature(game, 0);
}

static void draw_subject(const WorkshopScreen *screen, Ui *ui, Rect row, const CreatureDetails *subject) {
    Edit edit = {.actor = subject->id, .at = chosen_cell(screen, ui->game)};
    Message name = MSG("{name}  {part}/{whole}", msg_data(subject->name),
                       msg_int(subject->pools[POOL_HEALTH]), msg_int(subject->stats[STAT_MAX_HP]));
    canvas_sprite(ui->canvas, subject->sprite, (Rect){row.x, row.y - 3, 32, 32}, paint_opaque(HUE_WHITE));
    widget_label(ui, (Rect){row.x + 38, row.y, 196, row.height}, style_heavy(14, INK_PLAIN),
                 ui_words(ui, name));
    row.x += 240;
    add_button(ui, &row, 54, MSG_C("creature", "Next"),
               intent_own((int)screen->tab, next_creature(ui->game, subject->id)));
    static const struct {
        EditKind kind;
        Message label;
    } EDITS[] = {{EDIT_RESTORE, MSG_INIT_C("verb", "Restore")},
                 {EDIT_MOVE, MSG_INIT("Move here")},
                 {EDIT_REMOVE, MSG_INIT("Remove")}};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        edit.kind = EDITS[i].kind;
        add_button(ui, &row, 74, EDITS[i].label, intent_edit(edit));
    }
}

static void draw_hero_controls(Ui *ui, Rect row) {
    int level = ui->hero.stats[STAT_LEVEL];
    Edit edit = {EDIT_HERO, game_run(ui->game).hero_class, int_max(1, level - 1)};
    row.x += int_max(
        70, 8 + widget_message(ui, row, style_heavy(14, INK_PLAIN), MSG("Level {level}", msg_int(level))));
    add_button(ui, &row, 34, msg_verbatim("−"), intent_edit(edit));
    edit.amount = level + 1;
    add_button(ui, &row, 34, msg_verbatim("+"), intent_edit(edit));
    edit.amount = level + 5;
    add_button(ui, &row, 34, msg_signed(5), intent_edit(edit));
    add_button(ui, &row, 90, MSG("{amount} gold", msg_int(GOLD_STEP)),
               intent_edit((Edit){EDIT_GOLD, .amount = GOLD_STEP}));
}

static void draw_floor_controls(Ui *ui, Rect row) {
    add_button(ui, &row, 90, MSG("Re-roll"), intent_edit((Edit){EDIT_REROLL}));
    const char *seed = text_format(ui_arena(ui), "%" PRIu64, game_run(ui->game).seed);
    widget_say(ui, (Point){row.x + 8, row.y + 5}, style_text(13, INK_QUIET),
               MSG("Seed {seed}", msg_verbatim(seed)));
}

static void draw_offer(Ui *ui, Rect rect, const Offer *offer) {
    Spot spot = menu_spot(rect, intent_edit(offer->edit));
    spot.topic = offer->topic;
    bool on = workshop_is_on(ui->game, offer->edit);
    widget_well(ui, rect, ui_add_spot(ui, spot));
    if (on) {
        canvas_fill(ui->canvas, rect, paint_faded(INK_GOOD, 14));
        canvas_diamond(ui->canvas, (Point){rect_right(rect) - 9, rect_bottom(rect) - 9}, 4,
                       paint_opaque(INK_GOOD));
    }
    canvas_sprite(ui->canvas, offer->sprite, (Rect){rect.x + 1, rect.y + 1, 32, 32}, paint_opaque(HUE_WHITE));
    int indent = offer->sprite ? 37 : 8;
    widget_label(ui, (Rect){rect.x + indent, rect.y + 1, rect.width - indent - 3, 18},
                 style_heavy(13, on ? INK_GOOD : INK_PLAIN), offer->name);
    widget_label(ui, (Rect){rect.x + indent, rect.y + 17, rect.width - indent - 16, 15},
                 style_text(11, INK_QUIET), offer->note);
}

static Rect cell_of(Rect grid, int index, int pitch) {
    int width = (grid.width + GAP) / COLUMNS;
    return (Rect){grid.x + index % COLUMNS * width, grid.y + index / COLUMNS * pitch, width - GAP, pitch - 2};
}

// Each letter turns to the page where its names begin.
static void draw_alphabet(Ui *ui, Rect row, const Offers *offers, int page_size) {
    enum { LETTERS = 26 };
    int width = row.width / LETTERS;
    int index = 0;
    for (int i = 0; i < LETTERS; i++) {
        while (index + 1 < offers->count &&
               (offers->items[index].rank || char_lower(offers->items[index].name[0]) < 'a' + i))
            index++;
        Rect rect = {row.x + i * width, row.y, width, row.height};
        bool pointed = ui_add_spot(ui, menu_spot(rect, (Intent){INTENT_PAGE, index / page_size}));
        if (pointed)
            widget_well(ui, rect, true);
        widget_label(ui, rect, centred(style_heavy(12, index / page_size == ui->page ? INK_GOLD : INK_QUIET)),
                     (char[]){(char)('A' + i), '\0'});
    }
}

// What stays from page to page is declared first, to keep the focus.
static void draw_offers(const WorkshopScreen *screen, Ui *ui, Rect grid, Point pager) {
    Offers offers = workshop_offers(ui, screen->tab, screen->subject);
    int page_size = (grid.height - ROW + GAP) / OFFER_PITCH * COLUMNS;
    int pages = int_divide_up(offers.count, page_size);
    ui->page = int_clamp(ui->page, 0, int_max(0, pages - 1));
    widget_pager(ui, pager, pages);
    if (pages > 2 && screen->tab != WORKSHOP_TAB_FLAGS)
        draw_alphabet(ui, (Rect){grid.x + 4, rect_bottom(grid) - 20, grid.width, 20}, &offers, page_size);
    for (int i = 0; i < page_size && ui->page * page_size + i < offers.count; i++)
        draw_offer(ui, cell_of(grid, i, OFFER_PITCH), &offers.items[ui->page * page_size + i]);
    VEC_FREE(offers);
}

static void draw_stepper(Ui *ui, Rect rect, const char *name, int value, Edit edit) {
    enum { BUTTON = 22 };
    Rect words = {rect.x + 4, rect.y, rect.width - 2 * BUTTON - 10, rect.height};
    canvas_fill(ui->canvas, rect, paint_faded(HUE_WELL, 55));
    int width = widget_text(ui, (Point){rect_right(words), rect.y + 4},
                            flush_right(style_heavy(13, value ? INK_PLAIN : HUE_DIM)), "%d", value);
    words.width -= width + 4;
    widget_label(ui, words, style_text(12, INK_QUIET), name);
    for (int side = 0; side < 2; side++) {
        Edit step = edit;
        step.amount *= side ? 1 : -1;
        Spot spot = menu_spot((Rect){rect_right(rect) - (2 - side) * BUTTON, rect.y, BUTTON, rect.height},
                              intent_edit(step));
        step.amount *= BIG_STEP;
        spot.second = intent_edit(step);
        widget_button(ui, spot, side ? "+" : "−", style_heavy(14, INK_PLAIN));
    }
}

static void draw_stats(Ui *ui, Rect grid, Point pager, const CreatureDetails *subject) {
    int page_size = grid.height / STAT_PITCH * COLUMNS;
    int count = content_pool_count(ui->content);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        count += content_stat_name(ui->content, stat) != NULL;
    widget_pager(ui, pager, int_divide_up(count, page_size));
    int index = -ui->page * page_size;
    for (Pool pool = 0; pool < content_pool_count(ui->content); pool++, index++)
        if (index >= 0)
            draw_stepper(ui, cell_of(grid, index, STAT_PITCH), content_pool(ui->content, pool)->head.id,
                         subject->pools[pool], (Edit){EDIT_POOL, pool, POOL_STEP, subject->id});
    for (Stat stat = 0; stat < STAT_COUNT && index < page_size; stat++) {
        const char *name = content_stat_name(ui->content, stat);
        bool is_large = stat < STAT_REGEN_HP || stat >= STAT_AFFINITY;
        if (name && index >= 0)
            draw_stepper(ui, cell_of(grid, index, STAT_PITCH), name, subject->stats[stat],
                         (Edit){EDIT_STAT, stat, is_large ? POOL_STEP : 1, subject->id});
        index += name != NULL;
    }
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const WorkshopScreen *screen = menus_state(menus, SCREEN_WORKSHOP);
    Rect sheet = {MARGIN, PANEL_TOP, PANEL_WIDTH, ui->bounds.height - PANEL_TOP - BAR_HEIGHT - MARGIN - 6};
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Workshop")));
    CreatureDetails subject = workshop_creature(ui->game, screen->subject);
    draw_tabs(screen, ui, (Rect){room.x, room.y - 2, room.width, ROW});
    Rect heading = {rect_right(room) - 364, sheet.y + 13, 0, 24};
    add_button(ui, &heading, 80, MSG("Paint"), (Intent){INTENT_OPEN, SCREEN_PAINTER});
    add_button(ui, &heading, 80, MSG("Rewind"), (Intent){INTENT_REWIND});
    add_button(ui, &heading, 128, MSG("Save as scenario"), (Intent){INTENT_SAVE_SCENARIO});
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
    Rect controls = {room.x, room.y + ROW + 7, room.width, ROW};
    if (screen->tab == WORKSHOP_TAB_HERO)
        draw_hero_controls(ui, controls);
    else if (screen->tab == WORKSHOP_TAB_FLOOR)
        draw_floor_controls(ui, controls);
    else
        draw_subject(screen, ui, controls, &subject);
    Rect foot = {room.x, rect_bottom(room) - 22, room.width - 116, 24};
    Rect grid = {room.x, rect_bottom(controls) + 9, room.width, foot.y - rect_bottom(controls) - 11};
    bool has_news = screen->saved[0];
    widget_label(
        ui, foot, style_text(12, has_news ? INK_GOOD : INK_QUIET),
        ui_words(ui, has_news ? MSG("Saved {file}", msg_verbatim(screen->saved)) : TABS[screen->tab].hint));
    if (screen->tab == WORKSHOP_TAB_STATS)
        draw_stats(ui, grid, (Point){rect_right(room), foot.y}, &subject);
    else
        draw_offers(screen, ui, grid, (Point){rect_right(room), foot.y});
}

// The button that opens it during play.
static void draw_badge(MenuContext *menus) {
    Ui *ui = &menus->ui;
    if (menus->screen != SCREEN_PLAY || !ui->in_workshop)
        return;
    Spot spot = {.id.kind = SPOT_HUD,
                 .rect = {MARGIN + SIDE_WIDTH + 8, MARGIN + 32, 164, 26},
                 .press = {INTENT_OPEN, SCREEN_WORKSHOP}};
    Message label = MSG("Workshop  {key}", msg_verbatim(ui->keys.of[ACTION_WORKSHOP]));
    widget_button(ui, spot, ui_words(ui, label), style_heavy(13, INK_SIGIL));
}

static void handle(MenuContext *menus, const Input *input) {
    WorkshopScreen *screen = menus_state(menus, SCREEN_WORKSHOP);
    Point cell;
    if (input->kind == INPUT_LEFT_DOWN && menus_pointed_cell(menus, &cell))
        choose_cell(screen, menus->ui.game, cell);
    else
        menus_handle_menu(menus, input);
}

// The value is a WorkshopTab, and the index the next subject or 0.
static void act(MenuContext *menus, Intent intent) {
    WorkshopScreen *screen = menus_state(menus, SCREEN_WORKSHOP);
    if (screen->tab != (WorkshopTab)intent.value)
        menus->ui.page = 0;
    screen->tab = (WorkshopTab)intent.value;
    screen->saved[0] = '\0';
    screen->subject = intent.command.index ? intent.command.index : screen->subject;
}

static void mark_map(MenuContext *menus, MapMarks *marks) {
    const WorkshopScreen *screen = menus_state(menus, SCREEN_WORKSHOP);
    marks->has_cursor = true;
    marks->cursor = chosen_cell(screen, menus->ui.game);
    marks->selected = screen->subject;
}

static bool may_open(MenuContext *menus) {
    if (!menus->ui.in_workshop)
        menus_notify(menus, MSG("The workshop has runs of its own. Open it from the title screen."));
    return menus->ui.in_workshop;
}

static void hear(MenuContext *menus, const MenuNews *news) {
    WorkshopScreen *screen = menus_state(menus, SCREEN_WORKSHOP);
    if (news->kind == NEWS_RUN_LEFT)
        *screen = (WorkshopScreen){0};
    if (news->kind == NEWS_SCENARIO_SAVED)
        text_copy_whole(screen->saved, sizeof screen->saved, news->path);
    if (news->kind != NEWS_WORKSHOP_SET_UP)
        return;
    screen->saved[0] = '\0';
    if (news->subject) {
        screen->subject = news->subject;
        screen->has_cell = false;
    }
}

static void inherit(void *state, const void *before) {
    *(WorkshopScreen *)state = *(const WorkshopScreen *)before;
}

const Screen WORKSHOP_SCREEN = {
    .state_size = sizeof(WorkshopScreen),
    .draw = draw,
    .hud = HUD_LIVE,
    .key = ACTION_WORKSHOP,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .reload = RELOAD_KEEPS_PAGE,
    .may_open = may_open,
    .act = act,
    .handle = handle,
    .mark_map = mark_map,
    .hear = hear,
    .draw_badge = draw_badge,
    .inherit = inherit,
};
