// A gamepad for the Player: one of SDL's virtual devices, so its events take the way that a real one's do.
#pragma once

#include "support/ui.h"

void pad_plug_in(Player *player);
void pad_unplug(Player *player);

void pad_set_button(Player *player, SDL_GameControllerButton button, bool down);
void pad_set_trigger(Player *player, SDL_GameControllerAxis trigger, bool down);
// Each part of `lean` is -1, 0 or 1.
void pad_set_stick(Player *player, Point lean);
void pad_set_right_stick(Player *player, Point lean);

void pad_tap(Player *player, SDL_GameControllerButton button);
// Presses and lets go of a binding, with its triggers.
void pad_play(Player *player, Chord chord);
// Both move the focus to a spot with the D-pad. The second then presses A.
void pad_focus(Player *player, Spot spot);
void pad_choose(Player *player, Spot spot);
