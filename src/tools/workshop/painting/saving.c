#include "tools/workshop/painting/saving.h"

#include "base/platform/files.h"
#include "content/mods/mod_choice.h"
#include "dungeon/dungeon.h"
#include "dungeon/first_room.h"
#include "tools/scenario/attempt.h"
#include "tools/scenario/trial.h"
#include "tools/workshop/painting/branch.h"
#include "tools/workshop/painting/opening.h"
#include "tools/workshop/painting/survey.h"

#include "tools/workshop/painting/writing.h"

#include <string.h>

// A floor that needs many attempts on these few seeds would fail outright on some other.
enum { TRIED_SEEDS = 12, MOST_ATTEMPTS = 50 };

static const char OWN_MOD[] = "my_rooms";
static const char OWN_MOD_INFO[] = "name=My rooms\ndescription=Painted in the workshop.\n";

// Those that come with the game are left alone, unless the command line names them.
static bool is_writable(const ModList *mods, const ListedMod *mod) {
    Span path = span_of(mod->path);
    if (!mod->on || !(mod->pinned || span_take_prefix(&path, mods->folder)))
        return false;
    return span_take_suffix(&path, ".txt") || files_is_folder(mod->path);
}

SavingChoices saving_choices(const ModList *mods, Arena *arena) {
    Text *paths = (Text *)arena_alloc(arena, (size_t)(mods->mods.count + 1) * sizeof *paths);
    const char *own = text_format(arena, "%s/%s", mods->folder, OWN_MOD);
    int count = 0;
    for (int i = mods->mods.count - 1; i >= 0; i--)
        if (mods->mods.items[i].pinned && is_writable(mods, &mods->mods.items[i]))
            paths[count++] = mods->mods.items[i].path;
    paths[count++] = own;
    EACH (const ListedMod, mod, mods->mods)
        if (!mod->pinned && is_writable(mods, mod) && strcmp(mod->path, own) != 0)
            paths[count++] = mod->path;
    return (SavingChoices){paths, count};
}

int saving_chosen(const Painting *painting, SavingChoices choices) {
    for (int i = 0; i < choices.count; i++)
        if (span_is(mod_file_name(choices.items[i]), painting->label.mod))
            return i;
    return 0;
}

const char *saving_home(const Painting *painting, const Content *content, const ModList *mods, Arena *arena) {
    for (int i = mods->mods.count - 1; i >= 0 && painting_record(painting, content); i--) {
        const ListedMod *mod = &mods->mods.items[i];
        ModFiles files = {0};
        bool has_it = is_writable(mods, mod) && mod_files_read(&files, mod->path, arena, NULL) &&
                      mod_files_find(&files, painting->label.kind, "id", painting->label.id).file;
        mod_files_free(&files);
        if (has_it)
            return mod->path;
    }
    return NULL;
}

typedef struct {
    Painting *painting;
    const SavingPlace *place;
    const char *mod, *id, *file;
    FloorRef host; // that a room is being put on, or 0
    Whereabouts where;
    bool is_misfit;        // the last attempt loaded, but a floor could not be built
    bool is_branch;        // a new floor, beside its host
    bool is_displaced;     // a later mod keeps the place after the stairs
    bool has_loose_stairs; // that no way starts at
    SaveNotice *report;
    Arena arena;
} Saver;

// As the game will load it once the mod is on.
static Content *load_with_mod(Saver *saver, Diagnostics *problems) {
    const ModList *list = saver->place->mods;
    Text *paths = (Text *)arena_alloc(&saver->arena, (size_t)(list->mods.count + 1) * sizeof *paths);
    ContentSources sources = *saver->place->given;
    sources.mods = paths;
    sources.mod_count = 0;
    EACH (const ListedMod, mod, list->mods)
        if (mod->on || strcmp(mod->path, saver->mod) == 0)
            paths[sources.mod_count++] = mod->path;
    if (mod_list_find(list, saver->mod) < 0)
        paths[sources.mod_count++] = saver->mod;
    return content_load(&sources, problems);
}

static bool names_room(const FloorDef *floor, VaultRef room) {
    for (int i = 0; i < 2; i++)
        EACH (const RefAmount, listed, i ? floor->approaches : floor->vaults)
            if (listed->ref == room)
                return true;
    return false;
}

static bool builds_well(const Content *content, FloorRef floor, Diagnostics *problems) {
    bool well = true;
    for (uint64_t seed = 1; well && seed <= TRIED_SEEDS; seed++) {
        Blueprint blueprint = {0};
        well = dungeon_generate(content, floor, seed, &blueprint, problems) &&
               blueprint.attempts <= MOST_ATTEMPTS;
        blueprint_free(&blueprint);
    }
    return well;
}

// The first floor that the record spoils, or 0.
static FloorRef find_spoiled(const Content *content, DefKind kind, DefRef ref, Diagnostics *problems) {
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++) {
        bool is_affected =
            kind == KIND_VAULT
                ? names_room(content_floor(content, floor), ref)
                : kind == KIND_FLOOR && (floor == ref || floor == content_floor(content, ref)->beside);
        if (is_affected && !builds_well(content, floor, problems))
            return floor;
    }
    return 0;
}

static void report_problems(const Saver *saver, const Diagnostics *problems) {
    EACH (const Problem, problem, problems->problems)
        if (problem->severity == SEVERITY_ERROR) {
            save_notice_tell(saver->report,
                             MSG("The game could not use it: {cause}.", msg_verbatim(problem->message)));
            return;
        }
}

// What does not stop the save, but is not what the modder would expect.
static void note_surprises(Saver *saver, const Content *content) {
    DefKind kind = saver->painting->label.kind;
    DefRef ref = content_find(content, kind, saver->id);
    FloorRef host = saver->host ? content_find(content, KIND_FLOOR,
                                               content_floor(saver->place->content, saver->host)->head.id)
                                : 0;
    saver->is_displaced =
        host && saver->where == WHERE_FIRST && first_room_of(content_floor(content, host)) != ref;
    saver->has_loose_stairs =
        kind != KIND_TRIAL &&
        branch_loose_stairs(content, record_drawing(content, kind, ref), kind == KIND_FLOOR ? ref : host);
}

static bool check_written(Saver *saver) {
    DefKind kind = saver->painting->label.kind;
    Diagnostics problems = {0};
    Content *content = load_with_mod(saver, &problems);
    FloorRef spoiled =
        content ? find_spoiled(content, kind, content_find(content, kind, saver->id), &problems) : 0;
    saver->is_misfit = spoiled && kind == KIND_VAULT;
    if (saver->is_misfit)
        save_notice_tell(
            saver->report,
            MSG("The room does not fit into {floor}. Make it smaller, give passages some bare floor to "
                "arrive at, or save it as a floor.",
                msg_data(content_floor(content, spoiled)->head.name)));
    else if (spoiled)
        save_notice_tell(saver->report, MSG("The floor can be built only now and then."));
    if (!saver->is_misfit)
        report_problems(saver, &problems);
    bool ok = content && !spoiled;
    if (ok && kind == KIND_TRIAL &&
        !trial_check(content, content_trial(content, content_find(content, kind, saver->id)), &problems)) {
        report_problems(saver, &problems);
        save_notice_add(saver->report, MSG("Play it and solve it again."));
        ok = false;
    }
    if (ok)
        note_surprises(saver, content);
    content_free(content);
    diagnostics_free(&problems);
    return ok;
}

static bool switch_on(Saver *saver) {
    const SavingPlace *place = saver->place;
    ModList list = {0};
    mod_list_read(&list, place->given, place->saves);
    int index = mod_list_find(&list, saver->mod);
    bool ok = index < 0 || list.mods.items[index].on ||
              mod_choice_make(&list, index, MOD_SWITCH, place->given->base, place->saves) ||
              save_notice_unwritten(saver->report, list.choices_file);
    mod_list_free(&list);
    return ok;
}

static bool edit_files(Saver *saver, const ModFiles *files) {
    const Content *content = saver->place->content;
    saver->id = writing_choose_id(saver->painting, content, files);
    const ModFile *file = writing_put_record(saver->painting, content, files, saver->id);
    if (!file) {
        save_notice_tell(saver->report,
                         MSG("It has more kinds of cell than there are characters to write them in."));
        return false;
    }
    saver->file = file->path;
    if (saver->host)
        writing_place_room(files, content, saver->id, saver->host, saver->where);
    FloorRef twin = painting_host(saver->painting, content);
    if (!saver->is_branch || branch_write(files, content, twin, saver->id))
        return true;
    save_notice_tell(
        saver->report,
        MSG("{floor} is drawn by hand. Open it and paint side stairs there first, or choose another floor.",
            msg_data(content_floor(content, twin)->head.name)));
    return false;
}

static bool make_mod(Saver *saver) {
    const char *info = text_format(&saver->arena, "%s/mod.txt", saver->mod);
    return files_exist(saver->mod) ||
           (files_make_folder(saver->mod) &&
            files_write_durably(info, NULL, OWN_MOD_INFO, strlen(OWN_MOD_INFO))) ||
           save_notice_unwritten(saver->report, info);
}

static bool attempt(Saver *saver) {
    ModFiles files = {0};
    bool is_written = mod_files_read(&files, saver->mod, &saver->arena, saver->report) &&
                      edit_files(saver, &files) && make_mod(saver) && mod_files_write(&files, saver->report);
    bool ok = is_written && check_written(saver) && switch_on(saver);
    if (is_written && !ok)
        mod_files_restore(&files);
    mod_files_free(&files);
    return ok;
}

static void report_success(const Saver *saver, bool is_new) {
    static const Message WHERE[WHERE_COUNT] = {
        [WHERE_FIRST] = MSG_INIT("In a new run, it is the room right after the stairs into {floor}."),
        [WHERE_ANYWHERE] = MSG_INIT("In a new run, it is somewhere in {floor}."),
        [WHERE_BY_CHANCE] = MSG_INIT("It may turn up in {floor}, and in the rest of that region.")};
    const Content *content = saver->place->content;
    Message host =
        msg_data(content_floor(content, saver->host ? saver->host : painting_host(saver->painting, content))
                     ->head.name);
    save_notice_clear(saver->report);
    if (saver->is_displaced)
        save_notice_add(saver->report, MSG("In a new run, it is further into {floor}, since a later mod has "
                                           "a room right after the stairs.",
                                           host));
    else if (saver->host)
        save_notice_add(saver->report, MSG_WITH(WHERE[saver->where], host));
    else if (saver->is_branch)
        save_notice_add(saver->report, MSG("In a new run, side stairs in {floor} lead to it.", host));
    else if (saver->painting->label.kind == KIND_TRIAL)
        save_notice_add(saver->report, MSG("It is among the trials on the title screen."));
    else if (is_new)
        save_notice_add(saver->report, MSG("In a new run, it comes after {floor}.", host));
    if (saver->has_loose_stairs)
        save_notice_add(saver->report, msg_ink(INK_BAD, MSG("Its side stairs have no floor behind them yet. "
                                                            "Paint one, and save it as a side branch.")));
    save_notice_add(saver->report, MSG("It is written in {file}", msg_verbatim(saver->file)));
}

// The generator would only say that it had given up.
static void explain_misfit(const Saver *saver) {
    Survey survey = {0};
    survey_make(&survey, saver->painting, saver->place->content);
    if (survey.cut_off_count)
        save_notice_tell(saver->report,
                         MSG("Part of the room cannot be reached. Open a way to the cells that are "
                             "striped in red, or wall them up."));
    survey_free(&survey);
}

const char *saving_write_attempt(const Painting *painting, const Content *content, const char *saves,
                                 Arena *arena, SaveNotice *report) {
    const char *path = text_format(arena, "%s/drafts/trial.txt", saves);

    Painting unsolved = *painting; // borrows its lists
    unsolved.label.trial.par = painting->label.trial.par ? painting->label.trial.par : NO_PAR;
    strcpy(unsolved.label.trial.solution, "wait");
    if (!unsolved.label.name[0])
        strcpy(unsolved.label.name, "Trial");
    files_remove(path);
    ModFiles files = {0};
    bool ok = mod_files_read(&files, path, arena, report) &&
              writing_put_record(&unsolved, content, &files, writing_choose_id(&unsolved, content, &files)) &&
              mod_files_write(&files, report);

    mod_files_free(&files);
    return ok ? path : NULL;
}

bool saving_save(Painting *painting, const SavingPlace *place, SaveNotice *report) {
    if (painting->label.kind == KIND_TRIAL && !painting->label.trial.par &&
        !painting_record(painting, place->content)) {
        save_notice_tell(report,
                         MSG("Play it and solve it first. Your moves become its solution and its par."));
        return false;
    }
    Saver saver = {painting, place, .report = report};
    PaintingLabel *label = &painting->label;
    SavingChoices choices = saving_choices(place->mods, &saver.arena);
    const char *home = saving_home(painting, place->content, place->mods, &saver.arena);
    DefRef record = painting_record(painting, place->content);
    saver.mod = home ? home : choices.items[saving_chosen(painting, choices)];
    if (label->kind == KIND_VAULT && (home || !record)) {
        saver.host =
            record ? writing_first_on(place->content, record) : painting_host(painting, place->content);
        saver.where = record ? WHERE_FIRST : label->where;
    }
    saver.is_branch = label->kind == KIND_FLOOR && label->is_branch && !record;
    bool ok = attempt(&saver);
    if (saver.is_misfit && saver.host && saver.where == WHERE_FIRST) { // as when it has only one door
        saver.where = WHERE_ANYWHERE;
        ok = attempt(&saver);
    }
    if (ok) {
        report_success(&saver, !record);
        text_copy_whole(label->id, sizeof label->id, saver.id);
        label->saved_kind = label->kind;
        painting->is_unsaved = false;
    } else if (saver.is_misfit) {
        explain_misfit(&saver);
    }
    arena_free(&saver.arena);
    return ok;
}
