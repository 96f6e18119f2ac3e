#include "save/history.h"

#include "base/platform/files.h"
#include "base/text.h"
#include "protocol/hero_name.h"
#include "save/deed_progress.h"
#include "save/film/recorder.h"
#include "save/graves.h"
#include "save/journal.h"
#include "save/run_files.h"
#include "save/run_summary.h"
#include "save/stored_file.h"
#include "world/serial/state_message.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// Format 1 had each fate as a plain string, which reads as verbatim text.
enum { HISTORY_FORMAT = 2, LARGEST_SUMMARY = 64 << 10 };

static const char SUMMARY_HEADING[] = "Sigildeep run summary, format 1\n\n";

// clang-format off
#define RECORD PastRun
static const Field PAST_RUN_FIELDS[] = {
    {"number", AT(number), AS_NATURAL},
    {"name", AT(name), AS_TEXT},
    {"class", AT(class_id), AS_TEXT},
    {"date", AT(date), AS_TEXT},
    {"fate", AT(fate), AS_MESSAGE},
    {"seed", AT(seed), AS_UINT64},
    {"won", AT(won), AS_BOOL},
    {"daily", AT(daily), AS_BOOL},
    {"score", AT(score), AS_NATURAL},
    {"revision", AT(revision), AS_NATURAL},
    {"grave", AT(grave), AS_CUSTOM(GRAVE_TEXT_CODEC)},
    {"at_rest", AT(at_rest), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD History
static const Field HISTORY_FIELDS[] = {
    {"format", AT(format), AS_INT(1, HISTORY_FORMAT)},
    {"runs", VEC_AT(runs), AS_RECORD(PAST_RUN_FIELDS)},
    {0}};
#undef RECORD
// clang-format on

static void clear_history(void *history) {
    history_free(history);
}

static const StoredFile HISTORY_FILE = {"history", HISTORY_FORMAT, HISTORY_FIELDS, clear_history};

int history_score(const Game *game) {
    const RulesDef *rules = content_rules(game_content(game));
    RunView run = game_run(game);
    int64_t points = (int64_t)run.deepest * rules->score_depth + (int64_t)run.kills * rules->score_kill +
                     (int64_t)run.bosses_slain * rules->score_boss +
                     (run.state == RUN_WON ? rules->score_victory : 0);
    int percent = 100;
    for (RevisionRef ref = 1; ref <= run.terms.revision; ref++)
        percent += content_revision(game_content(game), ref)->score;
    points = points * percent / 100;
    points =
        points * content_difficulty(game_content(game), run.terms.difficulty)->score / 100 / (run.deaths + 1);
    return run.terms.unscored ? 0 : (int)(points < STATE_LIMIT ? points : STATE_LIMIT);
}

Message history_killer(const Game *game, Arena *arena) {
    const Content *content = game_content(game);
    RunView run = game_run(game);
    const char *late = game_revenant_name(game, content_find(content, KIND_MONSTER, run.killer_id));
    return late ? MSG_IN(arena, "the late {name}", msg_hero_name(content, late)) : msg_data(run.killer);
}

static KeptMessage *keep_fate(const Game *game) {
    RunView run = game_run(game);
    const PlotText *ending = game_ending(game);
    Message depth = msg_int(content_stated_depth(game_content(game), run.depth));
    if (run.state == RUN_WON)
        return message_keep(ending ? MSG("Won: {ending}", msg_data(ending->name)) : MSG("Won: Victory"));
    Arena arena = {0};
    KeptMessage *fate = message_keep(
        *run.killer ? MSG("Killed by {killer} on depth {depth}", history_killer(game, &arena), depth)
                    : MSG("Killed by something on depth {depth}", depth));
    arena_free(&arena);
    return fate;
}

static PastRun sum_up(const Game *game, int number, time_t now) {
    RunView run = game_run(game);
    PastRun past = {number, .seed = run.seed, run.state == RUN_WON, run.terms.daily, history_score(game)};
    past.fate = keep_fate(game);
    past.revision = run.terms.revision;
    past.grave = run.state == RUN_LOST ? graves_dig(game, number) : NULL;
    memcpy(past.name, run.terms.name, sizeof past.name);
    text_copy_whole(past.class_id, sizeof past.class_id,
                    content_class(game_content(game), run.hero_class)->head.id);
    struct tm date = {0};
    localtime_r(&now, &date);
    strftime(past.date, sizeof past.date, "%Y-%m-%d", &date);
    return past;
}

static const char *summary_path(const char *folder, int number, Arena *arena) {
    return text_format(arena, "%s.summary.txt", run_files(folder, number, arena).stem);
}

static int find_run(const History *history, int number, uint64_t seed) {
    for (int i = 0; i < history->runs.count; i++)
        if (history->runs.items[i].number == number && history->runs.items[i].seed == seed)
            return i;
    return -1;
}

static void free_run(const PastRun *past) {
    message_release(past->fate);
    free(past->grave);
}

static void add_run(void *record, const void *context) {
    History *history = record;
    const PastRun *past = context;
    int earlier = find_run(history, past->number, past->seed);
    if (earlier >= 0) { // that ending could not be saved, and the run went on
        free_run(&history->runs.items[earlier]);
        REMOVE_AT(history->runs, earlier);
    }
    PastRun copy = *past;
    message_hold(past->fate);
    if (past->grave)
        copy.grave = memcpy(memory_alloc(1, strlen(past->grave) + 1), past->grave, strlen(past->grave));
    VEC_PUSH(history->runs, copy);
}

static void mark_at_rest(void *record, const void *context) {
    History *history = record;
    const Grave *grave = context;
    int index = find_run(history, grave->number, grave->seed);
    if (index >= 0)
        history->runs.items[index].at_rest = true;
}

void history_lay_to_rest(const char *folder, const Grave *grave, SaveNotice *notice) {
    stored_file_update(&HISTORY_FILE, folder, &(History){0}, mark_at_rest, grave, notice);
}

static bool is_win_with(const PastRun *past, const Content *content, ClassRef hero_class) {
    return past->won && content_find(content, KIND_CLASS, past->class_id) == hero_class;
}

RevisionRef history_opened_revision(const History *history, const Content *content, ClassRef hero_class) {
    int won = -1;
    EACH (const PastRun, past, history->runs)
        if (is_win_with(past, content, hero_class))
            won = int_max(won, past->revision);
    return int_min(won + 1, content_count(content, KIND_REVISION));
}

RevisionRef history_newly_opened(const History *history, const Content *content, const RunView *run) {
    int wins = 0;
    EACH (const PastRun, past, history->runs)
        wins += is_win_with(past, content, run->hero_class) && past->revision >= run->terms.revision;
    bool opens = run->state == RUN_WON && !run->terms.unscored && wins == 1;
    return opens && run->terms.revision < content_count(content, KIND_REVISION) ? run->terms.revision + 1 : 0;
}

void history_record(const char *folder, int number, const Game *game, Film *film, time_t now,
                    SaveNotice *notice) {
    if (game_run(game).terms.unscored)
        return;
    PastRun past = sum_up(game, number, now);
    Arena arena = {0};
    stored_text_write(
        folder, summary_path(folder, number, &arena), NULL,
        text_format(&arena, "%s%s", SUMMARY_HEADING, run_summary_write(game, &past, film, &arena)), notice);
    arena_free(&arena);
    stored_file_update(&HISTORY_FILE, folder, &(History){0}, add_run, &past, notice);
    free_run(&past);
}

// Finishes the film. If `unlisted` is not NULL, it then adds that game to the history.
static void record_late(const char *folder, int number, const Game *unlisted, time_t ended,
                        SaveNotice *notice) {
    if (unlisted && game_grave_at_rest(unlisted))
        history_lay_to_rest(folder, game_grave_at_rest(unlisted), notice);
    FilmRecorder *recorder = film_recorder_new();
    film_recorder_open(recorder, folder, number, notice);
    film_recorder_flush(recorder, notice);
    Film *film = unlisted ? film_recorder_film(recorder, game_content(unlisted)) : NULL;
    if (unlisted)
        history_record(folder, number, unlisted, film, ended, notice);
    film_free(film);
    film_recorder_free(recorder);
}

static void save_deeds(const char *folder, const Game *game, SaveNotice *notice) {
    Progress progress = {0};
    for (DeedRef deed = 1; deed <= content_count(game_content(game), KIND_DEED); deed++)
        deed_progress_note(&progress, game, deed);
    progress_save(&progress, folder, notice);
    progress_free(&progress);
}

static void finish_ending(const char *folder, const FoundRun *run, const Content *content,
                          const History *history, SaveNotice *notice) {
    int number = run->number;
    Arena arena = {0};
    RunFiles files = run_files(folder, number, &arena);
    int lock = -1;
    char *text = run_files_claim(&files, &lock) ? run_files_read_snapshot(files.ended) : NULL;
    SnapshotResult end = {0};
    bool has_head = text && snapshot_read_head(text, &end.head);
    bool is_given_up = has_head && !end.head.is_over;
    if (has_head) {
        journal_complete(files.journal, &end.head.mark);
        run_files_remove_snapshots(&files);
    }
    if (end.head.is_over)
        end = snapshot_read_marked(content, text);
    if (end.game)
        save_deeds(folder, end.game, notice);
    bool is_unlisted = end.game && find_run(history, number, game_run(end.game).seed) < 0;
    if (is_unlisted || (text && run->has_rushes))
        record_late(folder, number, is_unlisted ? end.game : NULL, files_changed_at(files.ended), notice);
    if (is_given_up || (end.game && game_run(end.game).terms.unscored))
        files_append(files.unlisted, "", 0); // or every launch would read it again
    game_free(end.game);
    free(text);
    files_unlock(lock);
    arena_free(&arena);
}

static int compare_numbers(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

// The history is the last thing that an ending writes.
static void keep_unfinished(FoundRuns *runs, const History *history) {
    int *listed = memory_alloc(history->runs.count, sizeof *listed);
    size_t count = (size_t)history->runs.count;
    for (size_t i = 0; i < count; i++)
        listed[i] = history->runs.items[i].number;
    qsort(listed, count, sizeof *listed, compare_numbers);
    int kept = 0;
    EACH (const FoundRun, run, *runs) {
        bool is_recorded = run->has_summary
                               ? bsearch(&run->number, listed, count, sizeof *listed, compare_numbers) != NULL
                               : run->has_unlisted;
        if (run->has_ended && (!is_recorded || run->has_snapshot || run->has_rushes))
            runs->items[kept++] = *run;
    }
    runs->count = kept;
    free(listed);
}

Endings history_find_endings(const char *folder, SaveNotice *notice) {
    Endings endings = {0};
    if (!stored_file_read(&HISTORY_FILE, folder, &endings.history, notice))
        return endings;
    endings.unfinished = run_files_list(folder);
    keep_unfinished(&endings.unfinished, &endings.history);
    return endings;
}

void history_finish_found(Endings *endings, const char *folder, const Content *content, SaveNotice *notice) {
    for (int i = endings->unfinished.count - 1; i >= 0; i--)
        finish_ending(folder, &endings->unfinished.items[i], content, &endings->history, notice);
}

void history_free_endings(Endings *endings) {
    history_free(&endings->history);
    VEC_FREE(endings->unfinished);
}

void history_finish_endings(const char *folder, const Content *content, SaveNotice *notice) {
    Endings endings = history_find_endings(folder, notice);
    history_finish_found(&endings, folder, content, notice);
    history_free_endings(&endings);
}

void history_load(History *history, const char *folder, SaveNotice *notice) {
    history_free(history);
    stored_file_read(&HISTORY_FILE, folder, history, notice);
}

void history_free(History *history) {
    EACH (const PastRun, past, history->runs)
        free_run(past);
    VEC_FREE(history->runs);
    *history = (History){0};
}

char *history_summary(const char *folder, int number, SaveNotice *notice) {
    Arena arena = {0};
    size_t size = 0;
    const char *path = summary_path(folder, number, &arena);
    char *text = files_read(path, LARGEST_SUMMARY, &size);
    Message trouble =
        text ? MSG("{file} cannot be shown: it is damaged, or from another version.", msg_verbatim(path))
             : MSG("{file} cannot be shown: {cause}.", msg_verbatim(path), msg_verbatim(strerror(errno)));
    Span body = {text, (int)size};
    if (text && span_take_prefix(&body, SUMMARY_HEADING) && !span_find_invalid_utf8(body)) {
        memmove(text, body.start, (size_t)body.length + 1);
    } else {
        save_notice_tell(notice, trouble);
        free(text);
        text = NULL;
    }
    arena_free(&arena);
    return text;
}
