// A player at the real window: it sends SDL events to a GameEngine and finds things where they were drawn.
#pragma once

#include "app/game_engine.h"
#include "support/fixtures.h"

typedef struct {
    ScratchPath folder, saves, mod, patch;
    const char *mods[2];
    PlayOptions options;
    SDL_Window *window;
    GameEngine *engine;
    Millis now;
} Player;

// cmocka's set-up and tear-down for a test whose state is a Player.
int player_set_up(void **state);
int player_tear_down(void **state);
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_set_up, player_tear_down)

// Writes the settings file, for the next launch.
void player_set(Player *player, const char *settings);
// Opens the game at its first screen, closing it first if it is open.
void player_launch(Player *player);
void player_close(Player *player);
// Starts a run as the class of ui_world.c, in a camp drawn by `rows`: `<` hero, `a` a still foe, `k` a
// killer, `p` a foe that pecks from afar, `t` a talker who keeps a shop, `f` a companion.
void player_start(Player *player, const char *rows);
// The same under a second mod, whose records may change those of ui_world.c.
void player_start_patched(Player *player, const char *rows, const char *patch);

void player_send(Player *player, SDL_Event event);
// Drops a file on the window.
void player_drop(Player *player, ScratchPath path);
// Lets time pass, drawing frames.
void player_wait(Player *player, Millis time);

void player_press(Player *player, SDL_Scancode key);
void player_repeat(Player *player, SDL_Scancode key);
void player_release(Player *player, SDL_Scancode key);
void player_tap(Player *player, SDL_Scancode key);
// Moves the keyboard's focus with the arrow keys until it is on a spot.
void player_focus(Player *player, Spot spot);
void player_focus_by(Player *player, Spot spot, void (*take_step)(Player *, Point));

// These take layout units.
void player_point(Player *player, Point at);
void player_button(Player *player, Uint32 type, Point at, Uint8 button); // half of a click
void player_click(Player *player, Point at, Uint8 button);
void player_drag(Player *player, Point from, Point to);

// Where something was last drawn. The test fails if it was not.
Spot player_topic_spot(const Player *player, TopicKind kind, DefRef ref); // in the open menu
Spot player_item_spot(const Player *player, const char *id);              // the first in the bag
Spot player_command_spot(const Player *player, CommandKind kind);
Spot player_intent_spot(const Player *player, IntentKind kind, int value);
Spot player_slot_spot(const Player *player, int slot);
Point player_cell_point(Player *player, Point cell);

const Ui *player_ui(const Player *player);
const Game *player_game(const Player *player);
ScreenId player_screen(const Player *player);
HeroView player_hero(const Player *player);
DefRef player_find(const Player *player, DefKind kind, const char *id);
// Of the creature in a cell.
int player_health_at(const Player *player, Point cell);

#define ROW(cells) "row=\"" cells "\"\n"
