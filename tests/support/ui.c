#include "support/ui.h"

#include "app/window.h"
#include "rules/effects/effect_types.h"

enum { EVENT_TIME = 10, FRAME_TIME = 100 };

int player_set_up(void **state) {
    Player *player = memory_alloc(1, sizeof *player);
    setenv("LC_ALL", "C", true); // so that the game is in English on any machine
    unsetenv("LANGUAGE");
    player->folder = scratch_make();
    player->saves = scratch_path(&player->folder, "saves");
    player->mod = scratch_path(&player->folder, "mod");
    player->mods[0] = player->mod.text;
    player->options =
        (PlayOptions){.sources = {.base = SOURCE_DIR, .mods = player->mods, .effects = &EFFECT_TYPES},
                      .saves = player->saves.text,
                      .has_seed = true,
                      .seed = 7};
    player->now = 1000;
    *state = player;
    return 0;
}

void player_close(Player *player) {
    if (player->engine)
        game_engine_free(player->engine);
    player->engine = NULL;
    window_close(player->window);
    player->window = NULL;
}

int player_tear_down(void **state) {
    Player *player = *state;
    player_close(player);
    scratch_remove(&player->folder);
    free(player);
    return 0;
}

void player_set(Player *player, const char *settings) {
    scratch_write(&player->saves, "settings.txt", settings);
}

void player_launch(Player *player) {
    player_close(player);
    player->window = window_open(player->options.width, player->options.height, SOURCE_DIR);
    assert_non_null(player->window);
    PlayDataReading reading = {0};
    if (!player->options.driver.step)
        play_data_start(&reading, &player->options.sources, player->options.saves);
    player->engine = game_engine_new(&player->options);
    assert_true(game_engine_open(player->engine, player->window, &reading));
    game_engine_draw(player->engine, player->now);
}

void player_send(Player *player, SDL_Event event) {
    player->now += EVENT_TIME;
    game_engine_handle(player->engine, &event, player->now);
    if (game_engine_frame_wait(player->engine, player->now) == 0)
        game_engine_draw(player->engine, player->now);
}

void player_wait(Player *player, Millis time) {
    for (Millis end = player->now + time; player->now < end;) {
        player->now += FRAME_TIME;
        game_engine_draw(player->engine, player->now);
    }
}

static void send_key(Player *player, Uint32 type, SDL_Scancode key, bool repeat) {
    player_send(player,
                (SDL_Event){.key = {.type = type,
                                    .repeat = repeat,
                                    .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void player_press(Player *player, SDL_Scancode key) {
    send_key(player, SDL_KEYDOWN, key, false);
}

void player_repeat(Player *player, SDL_Scancode key) {
    send_key(player, SDL_KEYDOWN, key, true);
}

void player_release(Player *player, SDL_Scancode key) {
    send_key(player, SDL_KEYUP, key, false);
}

void player_tap(Player *player, SDL_Scancode key) {
    player_press(player, key);
    player_release(player, key);
}

const Ui *player_ui(const Player *player) {
    return menu_manager_ui(game_engine_menus(player->engine));
}

// The index in DIRECTIONS of the first step of a shortest way for the focus; -1 if there is none.
static int first_step(const Ui *ui, SpotId goal) {
    typedef struct {
        const Spot *spot;
        int first;
    } Visit;
    VEC(Visit) visits = {0};
    int found = -1;
    VEC_PUSH(visits, (Visit){ui_spot(ui, ui->pointed), -1});
    for (int i = 0; i < visits.count * 4 && found < 0; i++) {
        Visit from = visits.items[i / 4];
        Visit to = {ui_spot_toward(ui, from.spot, DIRECTIONS[i % 4]), from.first < 0 ? i % 4 : from.first};
        EACH (const Visit, visit, visits)
            if (visit->spot == to.spot)
                to.spot = NULL;
        if (to.spot && spot_id_equal(to.spot->id, goal))
            found = to.first;
        else if (to.spot)
            VEC_PUSH(visits, to);
    }
    VEC_FREE(visits);
    return found;
}

static void step_by_arrow(Player *player, Point step) {
    SDL_Scancode across = step.x > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
    SDL_Scancode along = step.y > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP;
    player_tap(player, step.x ? across : along);
}

void player_focus(Player *player, Spot spot) {
    player_focus_by(player, spot, step_by_arrow);
}

void player_focus_by(Player *player, Spot spot, void (*take_step)(Player *, Point)) {
    while (!spot_id_equal(player_ui(player)->pointed, spot.id)) {
        int direction = first_step(player_ui(player), spot.id);
        assert_true(direction >= 0);
        SpotId before = player_ui(player)->pointed;
        take_step(player, DIRECTIONS[int_max(direction, 0)]);
        assert_false(spot_id_equal(player_ui(player)->pointed, before));
    }
}

static Point to_pixels(const Player *player, Point at) {
    Point size;
    SDL_GetWindowSize(player->window, &size.x, &size.y);
    Rect bounds = player_ui(player)->bounds;
    return (Point){at.x * size.x / bounds.width, at.y * size.y / bounds.height};
}

void player_point(Player *player, Point at) {
    Point pixel = to_pixels(player, at);
    player_send(player, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
}

void player_button(Player *player, Uint32 type, Point at, Uint8 button) {
    Point pixel = to_pixels(player, at);
    player_send(player, (SDL_Event){.button = {.type = type, .button = button, .x = pixel.x, .y = pixel.y}});
}

void player_click(Player *player, Point at, Uint8 button) {
    player_point(player, at);
    player_button(player, SDL_MOUSEBUTTONDOWN, at, button);
    player_button(player, SDL_MOUSEBUTTONUP, at, button);
}

void player_drag(Player *player, Point from, Point to) {
    player_point(player, from);
    player_button(player, SDL_MOUSEBUTTONDOWN, from, SDL_BUTTON_LEFT);
    player_point(player, to);
    player_button(player, SDL_MOUSEBUTTONUP, to, SDL_BUTTON_LEFT);
}

Spot player_topic_spot(const Player *player, TopicKind kind, DefRef ref) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->id.kind == SPOT_MENU && spot->topic.kind == kind && spot->topic.ref == ref)
            return *spot;
    fail_msg("nothing in the menu is about topic %d, %d", kind, ref);
    return (Spot){0};
}

Spot player_item_spot(const Player *player, const char *id) {
    ItemView bag[64];
    int count = game_bag(player_game(player), bag, COUNT_OF(bag));
    int index = 0;
    while (index < count && bag[index].item != player_find(player, KIND_ITEM, id))
        index++;
    EACH (const Spot, spot, player_ui(player)->spots)
        if (index < count && spot->item_place.item == bag[index].id)
            return *spot;
    fail_msg("%s is not on screen", id);
    return (Spot){0};
}

Spot player_command_spot(const Player *player, CommandKind kind) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->id.kind == SPOT_MENU && spot->press.kind == INTENT_COMMAND &&
            spot->press.command.kind == kind)
            return *spot;
    fail_msg("nothing in the menu gives command %d", kind);
    return (Spot){0};
}

Spot player_intent_spot(const Player *player, IntentKind kind, int value) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == kind && spot->press.value == value)
            return *spot;
    fail_msg("nothing on screen has intent %d, %d", kind, value);
    return (Spot){0};
}

Spot player_slot_spot(const Player *player, int slot) {
    const Spot *spot = ui_spot(player_ui(player), (SpotId){SPOT_SLOT, slot});
    assert_non_null(spot);
    return spot ? *spot : (Spot){0};
}

Point player_cell_point(Player *player, Point cell) {
    enum { STRIDE = 8, CAMERA_TIME = 600 };
    player_wait(player, CAMERA_TIME);
    const Renderer *renderer = game_engine_renderer(player->engine);
    Rect samples = {0, 0, player_ui(player)->bounds.width / STRIDE,
                    player_ui(player)->bounds.height / STRIDE};
    EACH_POINT (sample, samples) {
        Point at = {sample.x * STRIDE, sample.y * STRIDE};
        if (point_equal(renderer_cell_at(renderer, at), cell))
            return point_add(at, (Point){STRIDE, STRIDE});
    }
    fail_msg("cell %d,%d is not on screen", cell.x, cell.y);
    return (Point){0};
}

const Game *player_game(const Player *player) {
    const Game *game = game_engine_game(player->engine);
    assert_non_null(game);
    return game;
}

ScreenId player_screen(const Player *player) {
    return menu_manager_screen(game_engine_menus(player->engine));
}

HeroView player_hero(const Player *player) {
    HeroView hero;
    game_hero(player_game(player), &hero);
    return hero;
}

DefRef player_find(const Player *player, DefKind kind, const char *id) {
    return fixture_find(player_ui(player)->content, kind, id);
}

int player_health_at(const Player *player, Point cell) {
    const ActorView *actor = scene_actor_at(game_scene(player_game(player)), cell);
    assert_non_null(actor);
    return actor ? actor->hp : 0;
}

void player_drop(Player *player, ScratchPath path) {
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path.text); // the engine frees it
    player_send(player, event);
    player_wait(player, 100);
}
