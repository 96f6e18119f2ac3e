#include "bench/inputs.h"

#include "base/platform/files.h"

#include <glob.h>
#include <stdio.h>

enum { LARGEST_FILE = 1 << 24 };

Player *bench_player(const Bench *bench, const char *records) {
    void *state = NULL;
    player_set_up(&state);
    Player *player = state;
    player->options.width = 1920;
    player->options.height = 1080;
    player->options.seed = bench->seed;
    player->options.language = bench->language;
    player->options.sources.mod_count = 1;
    scratch_write(&player->folder, "mod/data/written.txt", records);
    return player;
}

void bench_player_free(Player *player) {
    player_tear_down(&(void *){player});
}

// A copy has its own id, and refers to the same records as its original. Looks are too few to share out,
// and ten times the terrains would pass their limit.
static void copy_records(FILE *out, const char *text, int copy) {
    static const char *const PLENTIFUL[] = {"[affix]", "[animation]", "[hazard]",  "[hint]",
                                            "[item]",  "[loot]",      "[monster]", "[pack]",
                                            "[power]", "[status]",    "[vault]",   NULL};
    Span heading = {0};
    Span rest = span_of(text);
    for (const char *end = NULL; (end = strchr(rest.start, '\n')); rest.start = end + 1) {
        Span line = span_between(rest.start, end);
        Span value = line;
        heading = *line.start == '[' ? line : heading;
        bool is_id = span_take_prefix(&value, "id=");
        bool is_number = is_id && char_is_digit(*value.start);
        bool is_look = span_take_prefix(&value, "disguises=") || span_take_prefix(&value, "unknown=");
        if (span_index(heading, PLENTIFUL) < 0 || is_number || is_look)
            continue;
        fprintf(out, "%.*s", line.length, line.start);
        if (is_id || (span_is(heading, "[power]") && span_take_prefix(&value, "key=")))
            fprintf(out, "_copy%d", copy);
        fputc('\n', out);
    }
}

void bench_multiply_data(const Bench *bench, const Player *player) {
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/data/*.txt", 0, NULL, &files), 0);
    assert_int_equal(glob(SOURCE_DIR "/data/*/*.txt", GLOB_APPEND, NULL, &files), 0);
    assert_int_equal(glob(SOURCE_DIR "/data/*/*/*.txt", GLOB_APPEND, NULL, &files), 0);
    for (int copy = 1; copy < bench->scale; copy++) {
        char name[32];
        snprintf(name, sizeof name, "data/copy%d.txt", copy);
        FILE *out = fopen(scratch_path(&player->mod, name).text, "w");
        assert_non_null(out);
        for (size_t i = 0; i < files.gl_pathc; i++) {
            char *text = files_read(files.gl_pathv[i], LARGEST_FILE, NULL);
            copy_records(out, text, copy);
            free(text);
        }
        assert_int_equal(fclose(out), 0);
    }
    globfree(&files);
}

void bench_give_late_run(const Player *player) {
    char *text = files_read(SOURCE_DIR "/tests/saves/format-1/run-4.json", LARGEST_FILE, NULL);
    scratch_write(&player->folder, "saves/run-4.json", text);
    free(text);
}

void bench_start_staged(Bench *bench, Player *player, const char *rows, const char *records) {
    static const char TOUGH[] = "[monster]\nid=test_dummy\nmax_hp=1000000\n"
                                "[class]\nid=mage\nmax_hp=9000\nmax_mana=9000\n";
    ScratchPath file =
        scratch_write(&player->folder, "staged.txt", text_format(&bench->arena, "%s%s", TOUGH, records));
    player->options.sources.extra_file = text_format(&bench->arena, "%s", file.text);
    player_start(player, rows);
    player->options.class_id = "mage";
    player_launch(player);
    player->options.class_id = NULL;
}

double timed_event(Player *player, SDL_Event event) {
    double start = cpu_ms();
    player_send(player, event);
    return cpu_ms() - start;
}

double timed_key(Player *player, SDL_Scancode key, Uint16 modifiers) {
    double ms = timed_event(
        player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}});
    player_release(player, key);
    return ms;
}

// The left button acts as it comes up, and the right as it goes down.
double timed_click(Player *player, Spot spot, Uint8 button) {
    Point at = rect_centre(spot.rect);
    int units = player_ui(player)->bounds.width;
    SDL_MouseButtonEvent click = {SDL_MOUSEBUTTONDOWN, .button = button,
                                  .x = at.x * player->options.width / units,
                                  .y = at.y * player->options.width / units};
    player_point(player, at);
    double down = timed_event(player, (SDL_Event){.button = click});
    click.type = SDL_MOUSEBUTTONUP;
    double up = timed_event(player, (SDL_Event){.button = click});
    return button == SDL_BUTTON_LEFT ? up : down;
}
