// The screen that ends a run, in victory or in death.
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "menus/screens/deeds/gains.h"
#include "menus/screens/title/ladder.h"
#include "protocol/hero_name.h"
#include "save/history.h"

#include <inttypes.h>
#include <string.h>

// For GRACE_MS it takes no input, so that keys struck in the last moments of a run do not dismiss it.
enum { ENDING_PAUSE = 1300, ENDING_FADE = 600, GRACE_MS = 600 };

typedef struct {
    bool shown;
    bool hurried;       // by a key, before it was shown
    Millis since;       // it was shown, or until then since the last blow was seen
    RevisionRef opened; // by this win
} EndingScreen;

enum { WIDTH = 500, LAST_LINES = 5, EPILOGUE_PITCH = 64, EPILOGUE_HEAD = 60, FACE = 56, EXIT_WIDTH = 119 };
enum { EXITS_TOP = 510, EXITS_DOWN = 3, EXIT_COLUMN = 300, GAINS_WIDTH = 700 };

static void draw_figures(Ui *ui, Rect room, const RunView *run) {
    const struct {
        Message label;
        int value;
    } figures[] = {{MSG_INIT("Depth"), content_stated_depth(ui->content, run->depth)},
                   {MSG_INIT("Level"), ui->hero.stats[STAT_LEVEL]},
                   {MSG_INIT_C("taken in a run", "Turns"), run->turn},
                   {MSG_INIT("Kills"), run->kills},
                   {MSG_INIT("Gold"), ui->hero.gold},
                   {MSG_INIT("Score"), history_score(ui->game)}};
    widget_rule(ui, (Point){room.x, room.y}, room.width);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        int x = room.x + room.width * (2 * i + 1) / (2 * COUNT_OF(figures));
        widget_text(ui, (Point){x, room.y + 12}, centred(style_heavy(24, INK_PLAIN)), "%d", figures[i].value);
        widget_line(ui, (Point){x, room.y + 42}, room.width / COUNT_OF(figures) - 4,
                    centred(style_text(13, INK_QUIET)), figures[i].label);
    }
    widget_rule(ui, (Point){room.x, room.y + 70}, room.width);
    Message difficulty = msg_data(content_difficulty(ui->content, run->terms.difficulty)->head.name);
    if (run->terms.revision)
        difficulty =
            MSG_IN(ui_arena(ui), "{name}, revision {number}", difficulty, msg_int(run->terms.revision));
    Message seed = msg_verbatim(text_format(ui_arena(ui), "%" PRIu64, run->seed));
    widget_say(ui, (Point){rect_centre(room).x, room.y + 78}, centred(style_text(12, INK_QUIET)),
               run->terms.daily ? MSG("{difficulty}, daily seed {seed}", difficulty, seed)
                                : MSG("{difficulty}, seed {seed}", difficulty, seed));
}

static const char *epitaph(const Ui *ui, const RunView *run) {
    Message class = msg_data(content_class(ui->content, run->hero_class)->head.name);
    Message killer = history_killer(ui->game, ui_arena(ui));
    Message power = msg_data(content_power(ui->content, run->killing_power)->head.name);
    if (run->state == RUN_WON)
        return ui_words(ui, MSG("{name}, {class}", msg_hero_name(ui->content, run->terms.name), class));
    if (!*run->killer) // as when it was one of the hero's own hooks
        return ui_words(ui, MSG("Killed by something"));
    return ui_words(ui, run->killing_power ? MSG("Killed by {killer} ({power})", killer, power)
                                           : MSG("Killed by {killer}", killer));
}

// What happened last, for a death that came too fast to follow.
static void draw_last_lines(Ui *ui, Rect room) {
    TextStyle style = style_text(14, INK_PLAIN);
    int count = 0;
    for (; count < LAST_LINES && scene_log_line(ui->shown, count); count++) {
        room.height -= canvas_message(ui->canvas, *scene_log_line(ui->shown, count), (Point){0}, room.width,
                                      style, false);
        if (room.height < 0)
            break;
    }
    while (count--)
        room.y += canvas_message(ui->canvas, *scene_log_line(ui->shown, count), (Point){room.x, room.y},
                                 room.width, style, true);
}

// In the column of words, so that it leaves the picture clear.
static void draw_epilogue(Ui *ui, Rect sheet) {
    const PlotText *lines[MOST_QUESTS];
    int count = game_epilogue(ui->game, lines, MOST_QUESTS);
    if (!count)
        return;
    TextStyle style = style_text(14, INK_PLAIN);
    int width = sheet.width - 2 * PADDING - FACE - 12;
    int pitch = EPILOGUE_PITCH;
    for (int i = 0; i < count; i++)
        pitch = int_max(
            pitch, 4 + canvas_message(ui->canvas, msg_data(lines[i]->text), (Point){0}, width, style, false));
    int a_page = int_clamp((sheet.height - EPILOGUE_HEAD) / pitch, 1, count);
    int first = ui->page * a_page < count ? ui->page * a_page : 0;
    sheet.height = EPILOGUE_HEAD + a_page * pitch;
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Afterwards")));
    for (int i = first; i < int_min(count, first + a_page); i++) {
        Point at = {room.x, room.y + (i - first) * pitch};
        if (lines[i]->face)
            portrait_draw(ui, (Rect){at.x, at.y, FACE, FACE},
                          hud_portrait(content_monster(ui->content, lines[i]->face)), HUE_BRASS);
        canvas_paragraph(ui->canvas, ui_data(ui, lines[i]->text), (Point){at.x + FACE + 12, at.y}, width,
                         style, true);
    }
    widget_pager(ui, (Point){rect_right(room), sheet.y + 13}, int_divide_up(count, a_page));
}

// A victory's ways out are a row of buttons, which leaves the height to the epilogue. A death's are in
// columns.
static void draw_exit(Ui *ui, Rect first, int place, Intent intent, Message label) {
    if (game_run(ui->game).state == RUN_WON) {
        first.x += place * (WIDTH - EXIT_WIDTH) / 3;
        widget_button(ui, menu_spot(first, intent), ui_words(ui, label), style_title(20, INK_PLAIN));
        return;
    }
    first.x += place / EXITS_DOWN * EXIT_COLUMN;
    first.y += place % EXITS_DOWN * (first.height + 4);
    widget_entry(ui, &first, intent, ui_words(ui, label), "");
}

static void draw_exits(MenuContext *menus, Rect first, const RunView *run) {
    Ui *ui = &menus->ui;
    int place = 0;
    if (!menus->setup.watching) {
        if (run->terms.unscored) {
            draw_exit(ui, first, place++, (Intent){INTENT_REWIND}, MSG("Back to the workshop"));
        } else {
            draw_exit(ui, first, place++, intent_own(0, 0), MSG("Go again"));
            draw_exit(ui, first, place++, (Intent){INTENT_LEAVE_RUN, SCREEN_CLASSES}, MSG("New hero"));
        }
        if (run->state != RUN_WON)
            draw_exit(ui, first, place++, (Intent){INTENT_OPEN, SCREEN_FILM}, MSG("How it happened"));
        draw_exit(ui, first, place++, (Intent){INTENT_LEAVE_RUN, SCREEN_TITLE},
                  MSG_C("the first screen", "Title"));
    }
    draw_exit(ui, first, place, (Intent){INTENT_QUIT}, MSG("Quit"));
}

static PlotText ending_of(const Ui *ui, bool won) {
    const RulesDef *rules = content_rules(ui->content);
    const PlotText *ending = game_ending(ui->game);
    if (ending)
        return *ending;
    return (PlotText){

        .text = won ? rules->victory_text : rules->defeat_text,
        .picture = content_find_asset(ui->content, ASSET_SPRITE, won ? "picture_victory" : "picture_defeat")};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    Millis age = ui->now - screen->since;
    RunView run = game_run(ui->game);
    bool won = run.state == RUN_WON;
    PlotText ending = ending_of(ui, won);
    Point at = {widget_picture_margin(ui), won ? PADDING : ui->bounds.height / 2 - 326};
    widget_picture(ui, ending.picture ? content_asset_name(ui->content, ASSET_SPRITE, ending.picture) : "",
                   age < ENDING_FADE ? 100 - 100 * (int)age / ENDING_FADE : 0);
    Message usual = won ? MSG("Victory") : MSG("You have died");
    widget_line(ui, at, WIDTH, style_title(64, won ? 0xffd27a : INK_BAD),
                ending.name ? msg_data(ending.name) : usual);

    MonsterRef killer = won ? 0 : content_find(ui->content, KIND_MONSTER, run.killer_id);
    portrait_draw(ui, (Rect){at.x, at.y + 100, 74, 74},
                  hud_portrait(killer ? content_monster(ui->content, killer)
                                      : content_class(ui->content, run.hero_class)),
                  HUE_BRASS);
    widget_label(ui, (Rect){at.x + 90, at.y + 98, WIDTH - 90, 26}, style_title(20, INK_PLAIN),
                 epitaph(ui, &run));
    int words = canvas_paragraph(ui->canvas, ui_data(ui, ending.text), (Point){at.x + 90, at.y + 128},
                                 WIDTH - 90, outlined(style_text(16, INK_PLAIN)), true);
    int top = at.y + 128 + int_max(46, words) + 22;
    draw_figures(ui, (Rect){at.x, top, WIDTH}, &run);
    if (!won)
        draw_last_lines(ui, (Rect){at.x, top + 116, WIDTH, at.y + EXITS_TOP - top - 116});

    Rect row = {at.x, ui->bounds.height - MARGIN - 38, EXIT_WIDTH, 34};
    draw_exits(menus, won ? row : (Rect){at.x, at.y + EXITS_TOP, EXIT_COLUMN, 38}, &run);
    if (won)
        draw_epilogue(ui, (Rect){at.x, top + 108, WIDTH, row.y - PADDING - top - 108});
    Point corner = {at.x + WIDTH + 2 * MARGIN, MARGIN}; // above the subjects of the pictures
    int width = int_min(GAINS_WIDTH, ui->bounds.width - MARGIN - corner.x);
    gains_draw(menus, corner, width);
    if (screen->opened)
        ladder_draw_opened(ui, (Rect){corner.x, ui->bounds.height - MARGIN, width}, screen->opened,
                           intent_own(screen->opened, 0));
}

// Its only intent is to go again: the same class on the same terms, with a new seed. A value above
// 0 is the revision to play instead.
static void act(MenuContext *menus, Intent intent) {
    RunView run = game_run(menus->ui.game);
    menus->new_run.terms = run.terms;
    if (intent.value)
        menus->new_run.terms.revision = intent.value;
    if (strcmp(run.terms.name, content_class(menus->ui.content, run.hero_class)->hero_name) == 0)
        menus->new_run.terms.name[0] = 0; // or a hero of another class would be given it too
    new_run_forget_seed(&menus->new_run);
    menus_act(menus, (Intent){INTENT_LEAVE_RUN, SCREEN_CLASSES});
    menus_act(menus, (Intent){INTENT_NEW_RUN, run.hero_class});
}

static RevisionRef find_opened(MenuContext *menus) {
    RunView run = game_run(menus->ui.game);
    if (run.state != RUN_WON || menus->setup.watching)
        return 0;
    History history = {0};
    menus_load_history(menus, &history);
    RevisionRef opened = history_newly_opened(&history, menus->ui.content, &run);
    history_free(&history);
    return opened;
}

// The ending waits for the last blow to be seen, and for the fall of the hero or the boss. A key cuts that
// short.
static bool is_ready(MenuContext *menus, Millis now) {
    EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    if (screen->shown)
        return true;
    if (playback_waiting(menus->setup.playback) || !screen->since)
        screen->since = now;
    const Ceremonies *ceremonies = playback_ceremonies(menus->setup.playback);
    bool mourns = ceremonies->of[CEREMONY_HERO_FALL].period.length;
    bool plays = ceremonies_find(ceremonies, mourns ? CEREMONY_HERO_FALL : CEREMONY_BOSS_FALL, now);
    if (now - screen->since < (screen->hurried || mourns ? GRACE_MS : ENDING_PAUSE) ||
        (plays && !screen->hurried))
        return false;
    *screen = (EndingScreen){.shown = true, .since = now, .opened = find_opened(menus)};
    menus_sound(menus, game_run(menus->ui.game).state == RUN_WON ? "victory" : "defeat");
    return true;
}

static bool is_moving(const MenuContext *menus, Millis now) {
    const EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    return !screen->shown || now - screen->since < ENDING_FADE;
}

static bool ignores(MenuContext *menus, const Input *input) {
    EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    screen->hurried |= input_is_press(input) && !input->repeat;
    return input->repeat || !screen->shown || input->time - screen->since < GRACE_MS;
}

// The last boss's banner, while the map is still shown.
static void draw_badge(MenuContext *menus) {
    const EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    if (menus->screen == SCREEN_ENDING && !screen->shown)
        herald_draw(&menus->herald, &menus->ui, playback_ceremonies(menus->setup.playback),
                    menus->setup.renderer);
}

static void hear(MenuContext *menus, const MenuNews *news) {
    EndingScreen *screen = menus_state(menus, SCREEN_ENDING);
    if (news->kind == NEWS_RUN_ENTERED)
        *screen = (EndingScreen){0};
}

const Screen ENDING_SCREEN = {
    .state_size = sizeof(EndingScreen),
    .draw = draw,
    .covers_map = true,
    .serves_watcher = true,
    .act = act,
    .ignores = ignores,
    .is_ready = is_ready,
    .is_moving = is_moving,
    .hear = hear,
    .draw_badge = draw_badge,
};
