// What a player does on the map, by SDL events.
#include "bench/inputs.h"

enum { REPEATS = 12, FOES = 3, ARENA_SIDE = 11, FLOORS = 4, MOST_LEGS = 200 };

// The hero stands in the middle, and still foes fill the rows above and below.
static const char *arena_rows(Bench *bench) {
    const char *rows = "";
    int foes = FOES * bench->scale;
    for (int y = 0; y < ARENA_SIDE; y++) {
        char row[ARENA_SIDE + 1] = "";
        for (int x = 0; x < ARENA_SIDE; x++) {
            int from_edge = int_min(int_min(x, ARENA_SIDE - 1 - x), int_min(y, ARENA_SIDE - 1 - y));
            row[x] = from_edge ? '.' : '#';
            if (from_edge && abs(y - ARENA_SIDE / 2) > 2 && foes-- > 0)
                row[x] = 'a';
        }
        if (y == ARENA_SIDE / 2) {
            row[ARENA_SIDE / 2] = '<';
            row[ARENA_SIDE - 2] = '>';
        }
        rows = text_format(&bench->arena, "%s" ROW("%s"), rows, row);
    }
    return rows;
}

static void time_aiming(Bench *bench) {
    Player *player = bench_player(bench, "");
    bench_start_staged(bench, player, arena_rows(bench), "[power]\nkey=fireball\ncooldown=0\n");
    for (int i = 0; i < REPEATS; i++) {
        SDL_Scancode arrow = i % 2 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
        bench_note(bench, "A step (3 foes)", 0, timed_key(player, arrow, 0));
        bench_note(bench, "Starting to aim (3 foes)", 0, timed_key(player, SDL_SCANCODE_2, 0));
        bench_note(bench, "Moving the aim (3 foes)", 0, timed_key(player, arrow, 0));
        bench_note(
            bench, "Aiming by mouse (3 foes)", 0,
            timed_event(player, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 700 + 40 * i, .y = 300}}));
        bench_note(bench, "The next target (3 foes)", 0, timed_key(player, SDL_SCANCODE_TAB, 0));
        int turn = game_run(player_game(player)).turn;
        bench_note(bench, "Casting Fireball (3 foes)", 0, timed_key(player, SDL_SCANCODE_RETURN, 0));
        assert_true(game_run(player_game(player)).turn > turn);
        player_wait(player, 1000);
    }
    bench_player_free(player);
}

// Presses a key until the hero gets no further by it, or comes to another floor.
static void time_journey(Bench *bench, Player *player, const char *row, SDL_Scancode key, Uint16 modifiers) {
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        RunView before = game_run(player_game(player));
        double ms = timed_key(player, key, modifiers);
        RunView after = game_run(player_game(player));
        if (after.turn > before.turn || after.depth != before.depth)
            bench_note(bench, row, 0, ms);
        if (after.turn == before.turn || after.depth != before.depth)
            return;
    }
}

// Generated floors, with nobody and nothing to get in the way.
static Player *start_on_quiet_floors(Bench *bench) {
    const char *records = "[class]\nid=mage\nmax_mana=500\n[power]\nkey=heal\ncost=mana,400\n"
                          "[theme]\nid=quiet\nbase=crypt\nroom=\ntwist=\nloot=\n";
    for (int depth = 0; depth <= FLOORS; depth++)
        records =
            text_format(&bench->arena, "%s[floor]\nid=quiet_%d\ndepth=%d\ntheme=quiet\nsize=%s\ngroups=0\n",
                        records, depth, depth, bench->scale > 1 ? "140,100" : "44,32");
    Player *player = bench_player(bench, records);
    scratch_write(&player->mod, "mod.txt", "replaces=floor\nreplaces=change\nreplaces=plot\n");
    player->options.class_id = "mage";
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    return player;
}

static void time_getting_about(Bench *bench) {
    const SDL_Event unfocus = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    Player *player = start_on_quiet_floors(bench);
    for (int depth = 1; depth <= FLOORS; depth++) {
        time_journey(bench, player, "Exploring (44x32 cells)", SDL_SCANCODE_X, 0);
        bench_note(bench, "Saving, on losing focus (44x32 cells)", 0, timed_event(player, unfocus));
        player_tap(player, SDL_SCANCODE_3);
        time_journey(bench, player, "Resting (44x32 cells)", SDL_SCANCODE_R, 0);
        bench_note(bench, "Opening the map (44x32 cells)", 0, timed_key(player, SDL_SCANCODE_M, 0));
        bench_note(bench, "A key on the map (44x32 cells)", 0, timed_key(player, SDL_SCANCODE_DOWN, 0));
        player_tap(player, SDL_SCANCODE_ESCAPE);
        time_journey(bench, player, "Travelling to the stairs, and a new floor (44x32 cells)",
                     SDL_SCANCODE_PERIOD, KMOD_SHIFT);
        time_journey(bench, player, "Stairs to a known floor (44x32 cells)", SDL_SCANCODE_COMMA, KMOD_SHIFT);
        time_journey(bench, player, "Stairs to a known floor (44x32 cells)", SDL_SCANCODE_PERIOD, KMOD_SHIFT);
        assert_int_equal(game_run(player_game(player)).depth, depth);
    }
    bench_player_free(player);
}

static void run(Bench *bench) {
    time_aiming(bench);
    time_getting_about(bench);
}

const Section BENCH_ACTIONS = {
    "actions",
    "From the event to the finished frame at 1920x1080. Tenfold has ten times what is in brackets.",
    run,
    {{"Median", MEDIAN}, {"Slowest", SLOWEST}},
    "Tenfold"};
