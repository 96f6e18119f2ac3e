#include "menus/core/screens_start.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

void screen_title_open(MenuManager *menus) {
    new_run_forget_seed(&menus->new_run);
}

static void take_daily_seed(MenuManager *menus) {
    NewRun *run = &menus->new_run;
    run->has_seed = run->terms.daily = true;
    run->seed = new_run_daily_seed(time(NULL));
    menus_act(menus, (Intent){INTENT_OPEN, SCREEN_CLASSES});
}

static void begin_typing(MenuManager *menus, TypingPurpose purpose) {
    Typing *typing = &menus->typing;
    *typing = (Typing){purpose};
    if (purpose == TYPING_NAME)
        text_copy_whole(typing->text, sizeof typing->text, menus->new_run.terms.name);
    else if (menus->new_run.has_seed)
        snprintf(typing->text, sizeof typing->text, "%" PRIu64, menus->new_run.seed);
    menus_act(menus, (Intent){INTENT_OPEN, SCREEN_TYPING});
}

static DifficultyRef next_difficulty(const Content *content, DifficultyRef ref) {
    int count = content_count(content, KIND_DIFFICULTY);
    return count ? (ref ? ref : content_usual_difficulty(content)) % count + 1 : 0;
}

void screen_new_run_act(MenuManager *menus, Intent intent) {
    RunTerms *terms = &menus->new_run.terms;
    if (intent.value == NEW_RUN_DIFFICULTY)
        terms->difficulty = next_difficulty(menus->ui.content, terms->difficulty);
    else if (intent.value == NEW_RUN_DEATH)
        terms->returns = !terms->returns;
    else if (intent.value == NEW_RUN_DAILY)
        take_daily_seed(menus);
    else
        begin_typing(menus, intent.value == NEW_RUN_NAME ? TYPING_NAME : TYPING_SEED);
}

void menu_manager_fill_setup(const MenuManager *menus, RunSetup *setup) {
    setup->terms = menus->new_run.terms;
    if (menus->new_run.has_seed)
        setup->seed = menus->new_run.seed;
}

bool menu_manager_typing(const MenuManager *menus) {
    return menus->screen == SCREEN_TYPING;
}

void menu_manager_type(MenuManager *menus, const char *text) {
    typing_add(&menus->typing, menus->ui.canvas, text);
    menus->ui.pointed = (SpotId){SPOT_MENU, 0};
}

void screen_typing_draw(MenuManager *menus) {
    typing_draw(&menus->typing, &menus->ui, SCREENS[SCREEN_TYPING].back);
}

static void finish_typing(MenuManager *menus) {
    NewRun *run = &menus->new_run;
    Span text = span_trim(span_of(menus->typing.text));
    uint64_t before = run->seed;
    if (menus->typing.purpose == TYPING_NAME) {
        text_copy_whole(run->terms.name, (size_t)text.length + 1, text.start);
    } else {
        run->has_seed = span_to_unsigned(text, 10, &run->seed);
        run->terms.daily &= run->has_seed && run->seed == before;
    }
    menus_act(menus, (Intent){INTENT_OPEN, SCREEN_CLASSES});
}

void screen_typing_act(MenuManager *menus, Intent intent) {
    if (intent.value == TYPING_DONE)
        finish_typing(menus);
    else if (intent.value == TYPING_DAILY)
        take_daily_seed(menus);
    else
        typing_act(&menus->typing, &menus->ui, intent);
}

void screen_runs_open(MenuManager *menus) {
    menus->runs.in_doubt = 0;
    int count = run_store_count(menus->setup.saves);
    free(menus->runs.items);
    menus->runs.items = memory_alloc(count, sizeof(SavedRun));
    menus->runs.count = run_store_list(menus->setup.saves, menus->runs.items, count);
}

void screen_runs_draw(MenuManager *menus) {
    menu_runs_draw(&menus->ui, &menus->runs);
}

void screen_runs_act(MenuManager *menus, Intent intent) {
    SaveNotice notice = {0};
    if (menus->runs.in_doubt != intent.value)
        menus->runs.in_doubt = intent.value;
    else if (run_store_abandon(menus->setup.saves, intent.value, &notice))
        menus_act(menus, (Intent){INTENT_LEAVE_RUN, menus->runs.count > 1 ? SCREEN_RUNS : SCREEN_TITLE});
    else
        menu_manager_notify(menus, notice.text);
}
