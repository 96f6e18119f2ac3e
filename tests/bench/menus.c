// Every screen, opened and worked by SDL events.
#include "bench/inputs.h"
#include "menus/core/new_run.h"
#include "menus/screens/title/codex.h"
#include "save/history.h"

enum { OPENING, KEY, FRAME };
enum { MOVES = 12, STACKS = 18, WARES = 6, FIGHT_TURNS = 50, PAST_RUNS = 30, SAVED_RUNS = 3, MODS = 3 };

// A talker to the north, a still foe to the east, lava to the west and a companion.
// clang-format off
static const char CAMP[] = "legend=~,terrain,lava\n"
    ROW("###################")
    ROW("#.................#")
    ROW("#.................#")
    ROW("#.................#")
    ROW("#........t........#")
    ROW("#.......~<a.......#")
    ROW("#.........f.......#")
    ROW("#.................#")
    ROW("#.................#")
    ROW("#................>#")
    ROW("###################");
// clang-format on

// An arrow key would answer a warning or a conjure's prompt, so there the mouse moves.
static double move_about(Player *player, int move) {
    if (player_screen(player) == SCREEN_QUESTION || player_screen(player) == SCREEN_CONJURE)
        return timed_event(player, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 1200 + 20 * move, .y = 910}});
    return timed_key(player, move % 3 == 2 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN, 0);
}

// Notes what opening it took, and then moves about in it.
static void tour(Bench *bench, Player *player, const char *row, ScreenId screen, double opening_ms) {
    bench_note(bench, row, OPENING, opening_ms);
    for (int i = 0; i < MOVES; i++) {
        if (player_screen(player) != screen)
            fail_msg("%s is not open: screen %d is", row, player_screen(player));
        bench_note(bench, row, KEY, move_about(player, i));
        double start = cpu_ms();
        player_wait(player, 1);
        bench_note(bench, row, FRAME, cpu_ms() - start);
    }
}

static double choose(Player *player, IntentKind kind, int value) {
    return timed_click(player, player_intent_spot(player, kind, value), SDL_BUTTON_LEFT);
}

static void tour_by_button(Bench *bench, Player *player, const char *row, ScreenId screen) {
    tour(bench, player, row, screen, choose(player, INTENT_OPEN, (int)screen));
}

static void tour_by_key(Bench *bench, Player *player, const char *row, ScreenId screen, SDL_Scancode key) {
    tour(bench, player, row, screen, timed_key(player, key, 0));
}

static void back_out(Player *player) {
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void tour_tabs(Bench *bench, Player *player) {
    static const char *const POWER_TABS[] = {[TAB_SPELLBOOK] = "Powers: spellbook",
                                             [TAB_GLYPHS] = "Powers: glyphs",
                                             [TAB_PATHS] = "Powers: paths",
                                             [TAB_CHARACTER] = "Powers: character"};
    static const char *const CODEX_PAGES[] = {[CODEX_MONSTERS] = "Codex: monsters",
                                              [CODEX_FOLK] = "Codex: folk",
                                              [CODEX_POWERS] = "Codex: powers",
                                              [CODEX_GLYPHS] = "Codex: glyphs",
                                              [CODEX_ITEMS] = "Codex: items"};
    tour_by_key(bench, player, "Powers: tree", SCREEN_POWERS, SDL_SCANCODE_P);
    for (int tab = 1; tab < COUNT_OF(POWER_TABS); tab++)
        tour(bench, player, POWER_TABS[tab], SCREEN_POWERS, choose(player, INTENT_TAB, tab));
    back_out(player);
    tour_by_key(bench, player, "Codex: guide", SCREEN_CODEX, SDL_SCANCODE_F3);
    for (int tab = 1; tab < COUNT_OF(CODEX_PAGES); tab++)
        tour(bench, player, CODEX_PAGES[tab], SCREEN_CODEX, choose(player, INTENT_OWN, tab));
    back_out(player);
}

// From the last row up, so that it ends in the system's language.
static void change_languages(Bench *bench, Player *player) {
    for (int row = player_ui(player)->spot_counts[SPOT_MENU] - 2; row >= 0; row--)
        bench_note(
            bench, "Changing the language", KEY,
            timed_click(player, *ui_spot(player_ui(player), (SpotId){SPOT_MENU, row}), SDL_BUTTON_LEFT));
}

static void tour_run(Bench *bench, Player *player) {
    static const struct {
        const char *row;
        ScreenId screen;
        SDL_Scancode key;
    } KEYED[] = {
        {"Inventory", SCREEN_INVENTORY, SDL_SCANCODE_I}, {"Journal", SCREEN_QUESTS, SDL_SCANCODE_J},
        {"Companions", SCREEN_PARTY, SDL_SCANCODE_T},    {"Examine", SCREEN_EXAMINE, SDL_SCANCODE_SLASH},
        {"The map", SCREEN_MAP, SDL_SCANCODE_M},         {"Log", SCREEN_LOG, SDL_SCANCODE_F2},
        {"All actions", SCREEN_HELP, SDL_SCANCODE_F1}};
    for (int i = 0; i < FIGHT_TURNS * bench->scale; i++)
        player_press(player, SDL_SCANCODE_RIGHT);
    for (int i = 0; i < COUNT_OF(KEYED); i++) {
        tour_by_key(bench, player, KEYED[i].row, KEYED[i].screen, KEYED[i].key);
        back_out(player);
    }
    tour_tabs(bench, player);
    tour_by_key(bench, player, "Pause", SCREEN_PAUSE, SDL_SCANCODE_F10);
    tour_by_button(bench, player, "Options", SCREEN_OPTIONS);
    tour_by_button(bench, player, "Languages", SCREEN_LANGUAGE);
    change_languages(bench, player);
    back_out(player);
    back_out(player);
    tour_by_button(bench, player, "Controls", SCREEN_CONTROLS);
    back_out(player);
    back_out(player);
}

static void tour_prompts(Bench *bench, Player *player) {
    tour_by_key(bench, player, "A talk", SCREEN_DIALOGUE, SDL_SCANCODE_UP);
    tour_by_key(bench, player, "A shop", SCREEN_SHOP, SDL_SCANCODE_1);
    back_out(player);
    tour_by_key(bench, player, "A warning", SCREEN_QUESTION, SDL_SCANCODE_LEFT);
    back_out(player);
    player_tap(player, SDL_SCANCODE_I);
    tour(bench, player, "A tome", SCREEN_TOME,
         timed_click(player, player_item_spot(player, "tome"), SDL_BUTTON_RIGHT));
    back_out(player);
    scratch_write(&player->mod, "data/wrong_on_purpose.txt", "[monster]\nid=rat\nmax_hq=1\n");
    tour(bench, player, "Problems, with the reload", SCREEN_PROBLEMS,
         timed_event(player, (SDL_Event){LIVE_DATA_CHANGED}));
    scratch_write(&player->mod, "data/wrong_on_purpose.txt", "");
}

static void tour_death(Bench *bench, Player *player) {
    player_start_patched(
        player, ROW("#######") ROW("#<...p#") ROW("#>#####") ROW("#######"),
        "[power]\nkey=test_peck\neffect=damage,physical,17\n[class]\nid=tester\nfocus=1000\n");
    double casting_ms = 0;
    for (int tries = 0; tries < 10 && player_screen(player) != SCREEN_CONJURE; tries++) {
        player_press(player, SDL_SCANCODE_5);
        casting_ms = timed_event(player, (SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_5}});
    }
    tour(bench, player, "A disturbed conjure", SCREEN_CONJURE, casting_ms);
    player_start(player, ROW("####") ROW("#<k#") ROW("#>##") ROW("####"));
    double dying_ms = 0;
    while (game_run(player_game(player)).state == RUN_PLAYING)
        dying_ms = timed_key(player, SDL_SCANCODE_SPACE, 0);
    player_wait(player, 4000);
    tour(bench, player, "The ending, with its saving", SCREEN_ENDING, dying_ms);
    tour_by_button(bench, player, "How it happened", SCREEN_FILM);
}

static void tour_title(Bench *bench, Player *player) {
    static const struct {
        const char *row;
        ScreenId screen;
    } LISTS[] = {{"Saved runs", SCREEN_RUNS},
                 {"Past runs", SCREEN_HISTORY},
                 {"Mods", SCREEN_MODS},
                 {"Deeds", SCREEN_DEEDS}};
    player_launch(player);
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        tour_by_button(bench, player, LISTS[i].row, LISTS[i].screen);
        tour_by_key(bench, player, "The title", SCREEN_TITLE, SDL_SCANCODE_ESCAPE);
    }
    tour_by_button(bench, player, "Trials", SCREEN_TRIALS);
    bench_note(bench, "Starting a trial", OPENING,
               choose(player, INTENT_TRIAL, player_find(player, KIND_TRIAL, "step_aside")));
    player_tap(player, SDL_SCANCODE_UP);
    bench_note(bench, "Undo in a trial", KEY, timed_key(player, SDL_SCANCODE_X, 0));
    player_launch(player);
    tour_by_button(bench, player, "Classes", SCREEN_CLASSES);
    tour(bench, player, "Typing a name", SCREEN_TYPING, choose(player, INTENT_OWN, NEW_RUN_NAME));
    back_out(player);
    back_out(player);
    tour(bench, player, "The painter", SCREEN_PAINTER, choose(player, INTENT_WORKSHOP, 0));
    tour(bench, player, "The workshop", SCREEN_WORKSHOP, choose(player, INTENT_FIGHT, SCREEN_WORKSHOP));
}

// Records that fill the bag and the shop with gear.
static const char *stock_up(Bench *bench, const Content *content) {
    const char *bag = "carry=tome\n";
    const char *shop = "[floor]\nid=camp\nlit=true\n[rules]\nbag_size=200\n[loot]\nid=test_stock\n";
    int stacks = 0;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
        const ItemDef *item = content_item(content, ref);
        if (item->slot && stacks++ < STACKS * bench->scale)
            bag = text_format(&bench->arena, "%scarry=%s\n", bag, item->head.id);
        if (item->slot && stacks <= WARES * bench->scale)
            shop = text_format(&bench->arena, "%salways=%s,1\n", shop, item->head.id);
    }
    return text_format(&bench->arena, "%s%s", bag, shop);
}

// A codex with everything in it, past and saved runs, and mods to choose from.
static void give_a_past(Bench *bench, const Player *player, const Content *content) {
    static const DefKind KINDS[] = {KIND_MONSTER, KIND_POWER, KIND_ITEM};
    const char *saves = player->saves.text;
    Profile profile = {0};
    SaveNotice notice = {0};
    profile_load(&profile, saves, &notice);
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        for (DefRef ref = 1; ref <= content_count(content, KINDS[i]); ref++)
            profile_meet(&profile, content, KINDS[i], ref);
    profile_save(&profile, saves, &notice);
    profile_free(&profile);
    Game *game = game_new(content, &(RunSetup){bench->seed, 1}, &(Diagnostics){0});
    for (int i = 0; i < SAVED_RUNS * bench->scale; i++)
        run_store_close(run_store_create(saves, game, &notice));
    for (int i = 0; i < PAST_RUNS * bench->scale; i++)
        history_record(saves, 1000 + i, game, NULL, 0, &notice);
    for (int i = 0; i < MODS * bench->scale; i++)
        scratch_write(&player->saves, text_format(&bench->arena, "mods/mod%d/mod.txt", i), "version=1\n");
    game_free(game);
    assert_string_equal(save_notice_english(&notice), "");
}

static void run(Bench *bench) {
    Player *player = bench_player(bench, "");
    bench_multiply_data(bench, player);
    Content *content = fixture_content_with_mod(player->mod.text);
    const char *stock = stock_up(bench, content);
    give_a_past(bench, player, content);
    content_free(content);
    bench_start_staged(bench, player, CAMP, stock);
    tour_run(bench, player);
    tour_prompts(bench, player);
    tour_death(bench, player);
    tour_title(bench, player);
    bench_player_free(player);
}

const Section BENCH_MENUS = {
    "menus",
    "From the event to the finished frame at 1920x1080. Small is the base game with a full codex, 18 more "
    "stacks in the bag, 6 wares, 50 turns of log, 30 past runs, 3 saved runs and 3 more mods. Tenfold has "
    "ten "
    "times each, and ten times the data. Keys and frames are medians.",
    run,
    {{"First opening", MEDIAN, OPENING}, {"A key", MEDIAN, KEY}, {"A frame", MEDIAN, FRAME}},
    "Tenfold"};
