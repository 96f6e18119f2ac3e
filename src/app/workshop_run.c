#include "app/workshop_run.h"

#include "base/platform/files.h"
#include "tools/scenario/solution.h"
#include "tools/workshop/painting/drafts.h"
#include "tools/workshop/painting/saving.h"

#include <string.h>

static void show_set_up(WorkshopRun *workshop, ActorId subject) {
    const Game *game = workshop->run->game;
    if (game_run(game).state == RUN_PLAYING) {
        free(workshop->last_set_up);
        workshop->last_set_up = workshop_to_text(game);
    }
    menu_manager_enter_workshop(workshop->run->shown->menus, game, subject);
}

void workshop_run_start(WorkshopRun *workshop, ClassRef hero_class, Millis now) {
    ActiveRun *run = workshop->run;
    const Content *content = run->shown->content;
    workshop->easel.is_in_play = false;
    run->game =
        workshop_new(content, hero_class ? hero_class : content_class_at(content, 0), run->options->seed);
    presentation_enter_run(run->shown, run->game, now);
    show_set_up(workshop, game_scene(run->game)->hero);
}

void workshop_run_free(WorkshopRun *workshop) {
    free(workshop->last_set_up);
    stroke_end(&workshop->easel.stroke, &workshop->easel.painting);
    painting_free(&workshop->easel.painting);
    save_notice_clear(&workshop->easel.report);
}

void workshop_run_edit(WorkshopRun *workshop, Edit edit, Millis now) {
    ActiveRun *run = workshop->run;
    if (run->store)
        return;
    ActorId subject = workshop_edit(&run->game, edit);
    film_recorder_cut(run->shown->recorder, run->game);
    playback_queue(run->shown->playback, game_events(run->game), now);
    Easel *easel = &workshop->easel;
    easel->is_in_play &= edit.kind != EDIT_FLOOR;
    if (subject && easel->is_in_play &&
        workshop_enter(run->game, &easel->painting)) // a new hero starts in the arena
        presentation_enter_run(run->shown, run->game, now);
    show_set_up(workshop, subject);
}

void workshop_run_rewind(WorkshopRun *workshop, Millis now) {
    ActiveRun *run = workshop->run;
    if (run->store)
        return;
    ClassRef hero_class = game_run(run->game).hero_class;
    bool has_ended = game_run(run->game).state != RUN_PLAYING;
    game_free(run->game);
    run->game = workshop_from_text(run->shown->content, workshop->last_set_up);
    if (!run->game) {
        workshop_run_start(workshop, hero_class, now);
        return;
    }
    presentation_enter_run(run->shown, run->game, now);
    show_set_up(workshop, 0);
    if (has_ended && workshop->easel.is_in_play)
        menu_manager_open(run->shown->menus, SCREEN_PAINTER);
}

void workshop_run_fight(WorkshopRun *workshop, ScreenId screen, Millis now) {
    ActiveRun *run = workshop->run;
    if (run->store)
        return;
    workshop_run_rewind(workshop, now);
    workshop->easel.is_in_play = workshop_enter(run->game, &workshop->easel.painting);
    if (workshop->easel.is_in_play) {
        presentation_enter_run(run->shown, run->game, now);
        show_set_up(workshop, game_scene(run->game)->hero);
    } else {
        menu_manager_notify(run->shown->menus,
                            MSG("This cannot be played. It needs somewhere to stand, and no more kinds of "
                                "cell than there are characters to write them in."));
    }
    menu_manager_open(run->shown->menus, workshop->easel.is_in_play ? screen : SCREEN_PAINTER);
}

const char *workshop_run_write_trial(WorkshopRun *workshop, Arena *arena) {
    ActiveRun *run = workshop->run;
    SaveNotice notice = {0};
    const char *path = saving_write_attempt(&workshop->easel.painting, run->shown->content,
                                            run->options->saves, arena, &notice);
    presentation_report(run->shown, &notice);
    return path;
}

void workshop_run_note_attempt(WorkshopRun *workshop) {
    ActiveRun *run = workshop->run;
    Painting *painting = &workshop->easel.painting;
    TrialPlan *plan = &painting->label.trial;
    if (!workshop->easel.is_on_trial || attempt_state(run->attempt) != TRIAL_SOLVED ||
        (plan->par && plan->par < attempt_moves(run->attempt)))
        return;
    Arena arena = {0};
    SaveNotice notice = {0};
    painting_touch(painting);
    plan->par = attempt_moves(run->attempt);
    text_copy_whole(plan->solution, sizeof plan->solution, solution_write(run->attempt, &arena));
    drafts_keep(painting, run->options->saves, &notice);
    presentation_report(run->shown, &notice);
    arena_free(&arena);
}

void workshop_run_save_painting(WorkshopRun *workshop, LiveData *data) {
    Easel *easel = &workshop->easel;
    SavingPlace place = {data->content, &data->mods, &data->options->sources, data->options->saves};
    easel->was_saved = data->state == DATA_CURRENT && saving_save(&easel->painting, &place, &easel->report);
    if (data->state != DATA_CURRENT)
        save_notice_tell(
            &easel->report,
            MSG("The data files have errors. Mend those first: your painting is kept meanwhile."));
    data->reload_due |= easel->was_saved;
    menu_manager_painting_saved(workshop->run->shown->menus);
}

void workshop_run_save_scenario(const WorkshopRun *workshop) {
    const ActiveRun *run = workshop->run;
    Arena arena = {0};
    const char *folder = text_format(&arena, "%s/scenarios", run->options->saves);
    const char *path = NULL;
    for (int number = 1; !path || files_exist(path); number++)
        path = text_format(&arena, "%s/workshop-%d.txt", folder, number);
    char *text = workshop_write_scenario(run->game);
    SaveNotice notice = {0};
    if (files_make_folder(folder) && files_write_durably(path, NULL, text, strlen(text)))
        menu_manager_scenario_saved(run->shown->menus, path);
    else
        save_notice_unwritten(&notice, path);
    presentation_report(run->shown, &notice);
    free(text);
    arena_free(&arena);
}
