// Random input to the real menus. SIGILDEEP_SOAK sets how many events.
#include "support/invariants.h"
#include "support/ui.h"

enum { EVENTS_A_LAUNCH = 1500, CHECK_EVERY = 25 };

// Most windows are tiny, since painting takes nearly all the time.
static const Size SIZES[] = {{640, 360}, {160, 90}, {160, 90}, {97, 131},
                             {160, 90},  {160, 90}, {203, 64}, {160, 90}};

static SDL_Event random_key(Rng *rng) {
    // Keys that do something are likelier, so that the monkey gets somewhere.
    static const SDL_Scancode USEFUL[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                          SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                          SDL_SCANCODE_RIGHT,  SDL_SCANCODE_TAB,    SDL_SCANCODE_1,
                                          SDL_SCANCODE_2,      SDL_SCANCODE_O,      SDL_SCANCODE_PERIOD};
    SDL_Scancode key = rng_percent(rng, 50)
                           ? USEFUL[rng_below(rng, COUNT_OF(USEFUL))]
                           : (SDL_Scancode)rng_between(rng, SDL_SCANCODE_A, SDL_SCANCODE_KP_PERIOD);
    SDL_Event event = {.key = {.keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
    event.type = rng_percent(rng, 60) ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.repeat = rng_percent(rng, 10);
    event.key.keysym.mod = rng_percent(rng, 15) ? KMOD_LSHIFT : KMOD_NONE;
    return event;
}

// Half the time on something that was drawn, and sometimes outside the window.
static Point random_place(const Player *player, Rng *rng) {
    const Ui *ui = menu_manager_ui(game_engine_menus(player->engine));
    if (ui->spots.count && rng_percent(rng, 50)) {
        Rect box = ui->spots.items[rng_below(rng, ui->spots.count)].rect;
        return (Point){(box.x + box.width / 2) * player->options.width / ui->bounds.width,
                       (box.y + box.height / 2) * player->options.height / ui->bounds.height};
    }
    int x = rng_between(rng, -20, player->options.width + 20);
    return (Point){x, rng_between(rng, -20, player->options.height + 20)};
}

static SDL_Event random_mouse(const Player *player, Rng *rng) {
    Point at = random_place(player, rng);
    if (rng_percent(rng, 70))
        return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
    if (rng_percent(rng, 10))
        return (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = rng_between(rng, -3, 3)}};
    SDL_Event event = {.button = {.type = rng_percent(rng, 50) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .x = at.x,
                                  .y = at.y}};
    event.button.button = (Uint8)(rng_percent(rng, 70) ? SDL_BUTTON_LEFT : rng_between(rng, 1, 5));
    return event;
}

static SDL_Event random_oddity(Rng *rng) {
    static const SDL_Event ODDITIES[] = {
        {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}},
        {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}},
        {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}},
        {.type = SDL_RENDER_TARGETS_RESET},
        {.type = SDL_KEYMAPCHANGED},
        {.text = {.type = SDL_TEXTINPUT, .text = "%s Ж7"}},
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}},
        {.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = SDL_CONTROLLER_BUTTON_A}},
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = 30000}},
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION}}};
    return ODDITIES[rng_below(rng, COUNT_OF(ODDITIES))];
}

static SDL_Event random_event(const Player *player, Rng *rng) {
    int roll = rng_below(rng, 100);
    if (roll < 3)
        return random_oddity(rng);
    return roll < 30 ? random_key(rng) : random_mouse(player, rng);
}

// Each launch goes on with the latest run, or starts one if that has ended.
static void no_input_crashes_the_menus_or_breaks_the_world(void **state) {
    Player *player = *state;
    Rng rng = rng_stream(1, "monkey");
    int turns = 0;
    for (int sent = 0, events = fixture_repeats(2 * EVENTS_A_LAUNCH); sent < events; sent++) {
        if (sent % EVENTS_A_LAUNCH == 0 || !game_engine_running(player->engine)) {
            Size size = SIZES[sent / EVENTS_A_LAUNCH % COUNT_OF(SIZES)];
            player->options.width = size.width;
            player->options.height = size.height;
            player->options.seed = (uint64_t)sent;
            player->options.resume = sent > 0;
            player_launch(player);
        }
        SDL_Event event = random_event(player, &rng);
        player->now += (Millis)rng_below(&rng, 40);
        game_engine_handle(player->engine, &event, player->now);
        const Game *game = game_engine_game(player->engine);
        if (game && sent % CHECK_EVERY == 0) {
            invariants_check(game);
            turns = int_max(turns, game_run(game).turn);
        }
    }
    print_message("The longest run had %d turns.\n", turns);
    assert_true(turns > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(no_input_crashes_the_menus_or_breaks_the_world)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
