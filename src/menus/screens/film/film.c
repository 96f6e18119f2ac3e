#include "menus/screens/film/film.h"

#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/screens/film/scrub_bar.h"
#include "render/playback/animator.h"

#include <string.h>

enum { PANEL_HEIGHT = 106, BUTTON_HEIGHT = 28, ARROW_WIDTH = 28, GAP = 6, GROUP_GAP = 14 };
enum { BAR_SPOT, CLOSE_SPOT }; // the first two that are drawn
enum { TENTHS = 10, REPEATS_TO_DOUBLE = 6, MOST_DOUBLINGS = 7 };

static const unsigned MARKS_OF[] = {[FILM_TO_FLOOR] = 1U << FILM_FLOOR,
                                    [FILM_TO_BOSS] = 1U << FILM_BOSS,
                                    [FILM_TO_CLOSE_CALL] = 1U << FILM_CLOSE_CALL | 1U << FILM_DEATH,
                                    [FILM_TO_ANY_MARK] = ~0U};

static void seek(FilmScreen *screen, int place) {
    projector_seek(&screen->projector, place);
    screen->projector.playing &= !projector_has_ended(&screen->projector);
    screen->hud.boss_bar = (BossBar){0};
}

static void act(MenuContext *menus, Intent intent) {
    FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    Projector *projector = &screen->projector;
    int direction = intent.command.index;
    if (intent.value == FILM_PLAY && projector->playing) {
        projector->playing = false;
    } else if (intent.value == FILM_PLAY) {
        projector_play(projector);
    } else if (intent.value == FILM_STEP) {
        projector_step(projector, direction);
    } else if (intent.value == FILM_SPEED) {
        projector_set_speed(projector, projector->speed + direction);
    } else {
        int place = projector_find_mark(projector, MARKS_OF[intent.value], direction);
        if (place >= 0)
            seek(screen, place);
    }
}

// Draws a button at the left of `row`, and takes it off that.
static void draw_button(Ui *ui, Rect *row, int width, Intent intent, const char *label, bool usable) {
    widget_button(ui, menu_spot((Rect){row->x, row->y, width, row->height}, intent), label,
                  style_text(15, usable ? INK_PLAIN : HUE_DIM));
    row->x += width + GAP;
}

static bool can_go(const Projector *projector, FilmButton button, int direction) {
    if (button == FILM_SPEED)
        return projector->speed + direction >= 0 && projector->speed + direction < FILM_SPEEDS;
    return projector_find_mark(projector, MARKS_OF[button], direction) >= 0;
}

// A word between two arrows.
static void draw_pair(Ui *ui, Rect *row, const Projector *projector, FilmButton button, int width,
                      Message word) {
    bool is_speed = button == FILM_SPEED;
    row->x += GROUP_GAP;
    draw_button(ui, row, ARROW_WIDTH, intent_own((int)button, -1), is_speed ? "–" : "‹",
                can_go(projector, button, -1));
    widget_message(ui, (Rect){row->x - GAP, row->y, width + GAP, row->height},
                   centred(style_text(14, INK_PLAIN)), word);
    row->x += width;
    draw_button(ui, row, ARROW_WIDTH, intent_own((int)button, 1), is_speed ? "+" : "›",
                can_go(projector, button, 1));
}

static Message play_label(const Projector *projector) {
    if (projector->playing)
        return MSG_C("a film", "Pause");
    return projector_has_ended(projector) ? MSG_C("verb", "Replay") : MSG_C("a film", "Play");
}

static void draw_buttons(Ui *ui, Rect row, const FilmScreen *screen) {
    const Projector *projector = &screen->projector;
    int place = projector_place(projector);
    Rect close = {rect_right(row) - 84, row.y, 84, row.height};
    widget_button(ui, menu_spot(close, screen->back), ui_words(ui, MSG_C("verb", "Close")),
                  style_text(15, INK_PLAIN));
    draw_button(ui, &row, 88, intent_own(FILM_STEP, -1), ui_words(ui, MSG("‹ Earlier")), place > 0);
    draw_button(ui, &row, 88, intent_own(FILM_PLAY, 0), ui_words(ui, play_label(projector)), true);
    draw_button(ui, &row, 88, intent_own(FILM_STEP, 1), ui_words(ui, MSG("Later ›")),
                place < film_length(projector->film));
    draw_pair(ui, &row, projector, FILM_SPEED, 44,
              MSG("×{times}", msg_tenths((TENTHS << projector->speed) >> USUAL_SPEED)));
    draw_pair(ui, &row, projector, FILM_TO_FLOOR, 56, MSG_C("of the dungeon", "Floor"));
    draw_pair(ui, &row, projector, FILM_TO_BOSS, 56, MSG("Boss"));
    draw_pair(ui, &row, projector, FILM_TO_CLOSE_CALL, 84, MSG("Close call"));
    const FilmMoment *moments = projector->survey.moments.items;
    widget_message(ui, (Rect){row.x, row.y, close.x - GROUP_GAP - row.x, row.height},
                   flush_right(style_text(14, INK_QUIET)),
                   MSG("Turn {turn} of {turns}", msg_ink(INK_GOLD, msg_int(moments[place].turn)),
                       msg_int(moments[film_length(projector->film)].turn)));
}

static void draw_hints(Ui *ui, int foot) {
    static const KeyHint hints[] = {{ACTION_WAIT, .does = MSG_INIT_C("key hint", "play")},
                                    {ACTION_WEST, .does = MSG_INIT_C("key hint", "earlier")},
                                    {ACTION_EAST, .does = MSG_INIT_C("key hint", "later")},
                                    {ACTION_NEXT_TARGET, .does = MSG_INIT_C("key hint", "next mark")},
                                    {0}};
    HintRow row = widget_word_hints(ui, hints, 13, BAR_WIDTH);
    Rect strip = rect_centred((Point){ui->bounds.width / 2, foot - 14}, row.width + 32, 28);
    skin_frame(ui, strip, FRAME_WELL);
    widget_hint_row(ui, (Point){strip.x + 16, strip.y + 6}, row);
}

static void draw_controls(Ui *ui, Rect panel, FilmScreen *screen) {
    const Projector *projector = &screen->projector;
    widget_panel(ui, panel);
    screen->bar = (Rect){panel.x + PADDING + 4, panel.y + 8, panel.width - 2 * PADDING - 8, SCRUB_HEIGHT};
    bool lit = ui_add_spot(ui, menu_spot(screen->bar, intent_own(FILM_PLAY, 1)));
    scrub_bar_draw(ui, screen->bar, projector, lit);
    draw_buttons(ui, (Rect){screen->bar.x, rect_bottom(screen->bar) + 8, screen->bar.width, BUTTON_HEIGHT},
                 screen);
    if (ui->mouse_in_use && (screen->scrubbing || rect_contains(scrub_bar_reach(screen->bar), ui->pointer)))
        scrub_bar_draw_tip(ui, screen->bar, projector);
    else if (lit && !projector->playing && !ui->mouse_in_use)
        draw_hints(ui, panel.y - GAP);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    Projector *projector = &screen->projector;
    if (screen->scrubbed_to >= 0 && screen->scrubbed_to != projector_place(projector))
        seek(screen, screen->scrubbed_to);
    screen->scrubbed_to = -1;
    if (screen->scrubbing)
        projector->rests_from = projector->clock;
    projector_advance(projector, ui->now);
    Rect panel = {MARGIN, ui->bounds.height - MARGIN - PANEL_HEIGHT, ui->bounds.width - 2 * MARGIN,
                  PANEL_HEIGHT};
    ui->content = film_content(projector->film);
    film_draw_picture(ui, &screen->hud, projector, panel.y - GAP);
    draw_controls(ui, panel, screen);
    ui->content = menus->setup.content;
}

// A drag seeks once a frame, however often the mouse moves.
static bool handle_mouse(FilmScreen *screen, const Input *input) {
    screen->scrubbing |=
        input->kind == INPUT_LEFT_DOWN && rect_contains(scrub_bar_reach(screen->bar), input->at);
    if (!screen->scrubbing)
        return false;
    if (input->kind == INPUT_LEFT_UP)
        screen->scrubbing = false;
    else
        screen->scrubbed_to = scrub_bar_place_at(screen->bar, &screen->projector, input->at);
    return true;
}

// On the bar, left and right step, by more and more while they are held.
static bool handle_key(MenuContext *menus, FilmScreen *screen, const Input *input) {
    Action action = input->action;
    int slot = action_slot(action);
    screen->repeats = input->repeat ? screen->repeats + 1 : 0;
    if ((action == ACTION_WEST || action == ACTION_EAST) && menus->ui.pointed.index == BAR_SPOT)
        projector_step(&screen->projector,
                       action_step(action).x *
                           (1 << int_min(MOST_DOUBLINGS, screen->repeats / REPEATS_TO_DOUBLE)));
    else if (action == ACTION_WAIT && !input->repeat)
        menus_act(menus, intent_own(FILM_PLAY, 0));
    else if (action == ACTION_NEXT_TARGET || action == ACTION_LOOK)
        menus_act(menus, intent_own(FILM_TO_ANY_MARK, action == ACTION_LOOK ? -1 : 1));
    else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        menus_act(menus, intent_adjust(SETTING_ZOOM, action == ACTION_ZOOM_IN ? 1 : -1));
    else if (slot >= 0 && slot < TENTHS) // the tenth slot's key is 0
        seek(screen, film_length(screen->projector.film) * ((slot + 1) % TENTHS) / TENTHS);
    else if (action == ACTION_BACK)
        menus_act(menus, screen->back);
    else
        return false;
    return true;
}

static void handle(MenuContext *menus, const Input *input) {
    FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    if (input->kind == INPUT_RIGHT_DOWN && !screen->scrubbing && screen->back.kind != INTENT_QUIT)
        menus_act(menus, screen->back);
    else if (input->kind == INPUT_PRESS ? !handle_key(menus, screen, input)
                                        : input->kind != INPUT_RELEASE && !handle_mouse(screen, input))
        menus_handle_menu(menus, input);
}

// The film of a file, or else of the run in play.
static bool load(MenuContext *menus, FilmScreen *screen) {
    const MenuSetup *setup = &menus->setup;
    FilmSurvey survey = {0};
    SaveNotice notice = {0};
    Film *film = screen->path ? film_open(screen->path, setup->content, &survey, &notice)
                              : film_recorder_film(setup->recorder, setup->content);
    if (film && (screen->path || film_survey(film, &survey, &notice)))
        projector_load(&screen->projector, film, survey, playback_animator(setup->playback)->style,
                       setup->audio);
    else
        film_free(film);
    if (*save_notice_english(&notice))
        menus_notify(menus, notice.message);
    save_notice_clear(&notice);
    screen->hud = (FilmHud){0};
    screen->scrubbing = false;
    screen->scrubbed_to = -1;
    return screen->projector.film != NULL;
}

static void set_path(FilmScreen *screen, const char *path) {
    free(screen->path);
    screen->path = path ? memcpy(memory_alloc_unset(1, strlen(path) + 1), path, strlen(path) + 1) : NULL;
}

static bool may_open(MenuContext *menus) {
    FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    Projector *projector = &screen->projector;
    set_path(screen, NULL);
    screen->back = (Intent){INTENT_OPEN, SCREEN_PLAY};
    if (!menus->ui.game || !load(menus, screen))
        return false;
    int death = 0;
    EACH (const FilmMark, mark, projector->survey.marks)
        death = mark->kind == FILM_DEATH ? mark->place : death;
    if (game_run(menus->ui.game).state != RUN_WON)
        projector_seek(projector, death);
    projector_play(projector);
    return true;
}

// After a death, the key that goes on is the one that closes it.
static void begin(MenuContext *menus) {
    const FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    menus->ui.pointed.index = screen->path ? BAR_SPOT : CLOSE_SPOT;
}

static void end(MenuContext *menus) {
    projector_free(&((FilmScreen *)menus_state(menus, SCREEN_FILM))->projector);
}

static void hear(MenuContext *menus, const MenuNews *news) {
    FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    if (news->kind == NEWS_FILM_CHOSEN) {
        set_path(screen, news->path);
        screen->back =
            menus->screen == SCREEN_HISTORY ? (Intent){INTENT_OPEN, SCREEN_HISTORY} : (Intent){INTENT_QUIT};
        if (!load(menus, screen))
            return;
        if (film_stand_ins(screen->projector.film))
            menus_notify(menus,
                         MSG("This film was made with other data or mods. Stand-ins show what is missing."));
        projector_play(&screen->projector);
        menus_open(menus, SCREEN_FILM);
    } else if (news->kind == NEWS_DATA_RELOADED && screen->reopening.due) {
        screen->reopening.due = false;
        if (!load(menus, screen))
            return;
        projector_seek(&screen->projector, screen->reopening.place);
        projector_set_speed(&screen->projector, screen->reopening.speed);
        screen->projector.playing = screen->reopening.playing;
        menus_open(menus, SCREEN_FILM);
    }
}

static void inherit(void *state, const void *before) {
    FilmScreen *screen = state;
    const FilmScreen *old = before;
    if (!old->projector.film)
        return;
    set_path(screen, old->path);
    screen->back = old->back;
    screen->reopening.due = true;
    screen->reopening.place = projector_place(&old->projector);
    screen->reopening.speed = old->projector.speed;
    screen->reopening.playing = old->projector.playing;
}

static bool is_moving(const MenuContext *menus, Millis now) {
    const FilmScreen *screen = menus_state(menus, SCREEN_FILM);
    (void)now;
    return projector_is_moving(&screen->projector) ||
           hud_boss_moving(&screen->hud.boss_bar, screen->projector.clock) ||
           hud_banner_fading(&screen->hud.banner, screen->projector.clock);
}

static Soundscape sound(const MenuContext *menus) {
    const Projector *projector = &((const FilmScreen *)menus_state(menus, SCREEN_FILM))->projector;
    const Content *content = film_content(projector->film);
    const FilmFacts *facts = film_facts(projector->film);
    if (facts->state != RUN_PLAYING)
        return (Soundscape){.music = facts->state == RUN_WON ? content_rules(content)->victory_music : 0};
    return soundscape_of(content, playback_scene(projector->playback), facts->arena.width);
}

static void free_state(void *state) {
    FilmScreen *screen = state;
    projector_free(&screen->projector);
    free(screen->path);
}

const Screen FILM_SCREEN = {
    .state_size = sizeof(FilmScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .reload = RELOAD_CLOSES, // and opens again once it has heard
    .may_open = may_open,
    .open = begin,
    .close = end,
    .act = act,
    .handle = handle,
    .is_moving = is_moving,
    .sound = sound,
    .hear = hear,
    .inherit = inherit,
};
