// The first screen, which leads to a run and to everything outside one.
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "menus/screens/options/language.h"
#include "menus/screens/title/run_summary.h"
#include "menus/screens/trials/trial_list.h"

enum { LOGO_WIDTH = 480 };

typedef struct {
    bool has_saved;
    SavedRun saved; // the run that Continue opens
} TitleScreen;

// Those that start no run, in two columns under those that do.
static const struct {
    Message label;
    Intent intent;
} LESSER_ENTRIES[] = {
    {MSG_INIT("Past runs"), {INTENT_OPEN, SCREEN_HISTORY}}, {MSG_INIT("Mods"), {INTENT_OPEN, SCREEN_MODS}},
    {MSG_INIT("Codex"), {INTENT_OPEN, SCREEN_CODEX}},       {MSG_INIT("Workshop"), {INTENT_WORKSHOP}},
    {MSG_INIT("Trials"), {INTENT_OPEN, SCREEN_TRIALS}},     {MSG_INIT("Deeds"), {INTENT_OPEN, SCREEN_DEEDS}},
    {MSG_INIT("Options"), {INTENT_OPEN, SCREEN_OPTIONS}},   {MSG_INIT("Quit"), {INTENT_QUIT}},
};

static void draw_lesser_entries(Ui *ui, Rect first) {
    for (int i = 0; i < COUNT_OF(LESSER_ENTRIES); i++) {
        Rect rect = {first.x + i % 2 * first.width, first.y + i / 2 * first.height, first.width,
                     first.height};
        bool pointed = ui_add_spot(ui, menu_spot(rect, LESSER_ENTRIES[i].intent));
        if (pointed)
            canvas_diamond(ui->canvas, (Point){rect.x + 10, rect_centre(rect).y}, 5, paint_opaque(INK_GOLD));
        widget_label(ui, (Rect){rect.x + 28, rect.y, rect.width - 32, rect.height},
                     style_title(20, pointed ? INK_GOLD : 0xc4b9b0), ui_words(ui, LESSER_ENTRIES[i].label));
    }
}

// Someone who has yet to meet much is offered the tutorial, until they have finished it.
static void offer_tutorial(MenuContext *menus, Rect *entry) {
    enum { MET_BY_A_NEWCOMER = 60 };
    Ui *ui = &menus->ui;
    const Profile *profile = menus->setup.profile;
    TrialRef lesson = trials_next_lesson(ui->content, &profile->progress);
    if (lesson && profile->now.met.count < MET_BY_A_NEWCOMER)
        widget_entry(ui, entry, (Intent){INTENT_TRIAL, lesson}, ui_words(ui, MSG("Tutorial")),
                     ui_words(ui, MSG("New here? Learn to fight, one room at a time.")));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const TitleScreen *title = menus_state(menus, SCREEN_TITLE);
    const SavedRun *saved = title->has_saved ? &title->saved : NULL;
    static const KeyHint hints[] = {{ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "choose")},
                                    {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "confirm")},
                                    {0}};
    Point at = {widget_picture_margin(ui), ui->bounds.height / 2 - 290};
    widget_picture(ui, "picture_title", 0);
    int width =
        canvas_whole_sprite(ui->canvas, skin_sprite(ui, "logo"), (Point){at.x - 12, at.y - 40}, LOGO_WIDTH) -
        24;
    canvas_text(ui->canvas, ui_words(ui, MSG("What was written in the rock is climbing out.")),
                (Point){at.x + width / 2, at.y + 160}, centred(style_title(19, 0xc4b9b0)));

    Rect entry = {at.x, at.y + 214, 400, 42};
    if (saved)
        widget_entry(ui, &entry, (Intent){INTENT_CONTINUE}, ui_words(ui, MSG("Continue")),
                     run_summary(ui, saved));
    widget_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_CLASSES}, ui_words(ui, MSG("New run")), "");
    widget_entry(ui, &entry, intent_own(NEW_RUN_DAILY, 0), ui_words(ui, MSG("Daily run")), "");
    if (saved)
        widget_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_RUNS}, ui_words(ui, MSG("Saved runs")), "");
    else
        offer_tutorial(menus, &entry);
    widget_rule(ui, (Point){at.x, entry.y + 12}, width);
    draw_lesser_entries(ui, (Rect){at.x, entry.y + 28, entry.width / 2, 34});
    widget_hints(ui, (Point){at.x + 28, ui->bounds.height - 48}, entry.width, hints, 13);
    language_button(ui, (Rect){ui->bounds.width - 164, ui->bounds.height - 58, 140, 34}, language_own_name());
}

static void begin(MenuContext *menus) {
    new_run_forget_seed(&menus->new_run);
}

// Its only intent is NEW_RUN_DAILY.
static void act(MenuContext *menus, Intent intent) {
    (void)intent;
    new_run_take_daily_seed(&menus->new_run);
    menus_act(menus, (Intent){INTENT_OPEN, SCREEN_CLASSES});
}

static void hear(MenuContext *menus, const MenuNews *news) {
    TitleScreen *title = menus_state(menus, SCREEN_TITLE);
    if (news->kind == NEWS_RUN_LEFT)
        *title = news->saved ? (TitleScreen){true, *news->saved} : (TitleScreen){0};
}

const Screen TITLE_SCREEN = {
    .state_size = sizeof(TitleScreen),
    .draw = draw,
    .covers_map = true,
    .open = begin,
    .act = act,
    .hear = hear,
};
