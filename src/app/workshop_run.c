#include "app/workshop_run.h"

#include "base/platform/files.h"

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
    run->game =
        workshop_new(content, hero_class ? hero_class : content_class_at(content, 0), run->options->seed);
    presentation_enter_run(run->shown, run->game, now);
    show_set_up(workshop, game_scene(run->game)->hero);
}

void workshop_run_free(WorkshopRun *workshop) {
    free(workshop->last_set_up);
}

void workshop_run_edit(WorkshopRun *workshop, Edit edit, Millis now) {
    ActiveRun *run = workshop->run;
    if (run->store)
        return;
    ActorId subject = workshop_edit(&run->game, edit);
    playback_queue(run->shown->playback, game_events(run->game), now);
    show_set_up(workshop, subject);
}

void workshop_run_rewind(WorkshopRun *workshop, Millis now) {
    ActiveRun *run = workshop->run;
    if (run->store)
        return;
    ClassRef hero_class = game_run(run->game).hero_class;
    game_free(run->game);
    run->game = workshop_from_text(run->shown->content, workshop->last_set_up);
    if (!run->game) {
        workshop_run_start(workshop, hero_class, now);
        return;
    }
    presentation_enter_run(run->shown, run->game, now);
    show_set_up(workshop, 0);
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
