// The action bar as last arranged, kept from run to run in one small file for each class.
#pragma once

#include "game/game.h"
#include "save/save_notice.h"

enum { BAR_ID_BYTES = 128 };

// Powers go by id, so that those of a mod that is off keep their places.
typedef struct {
    char powers[BAR_SLOTS][BAR_ID_BYTES]; // "" for none
} BarLayout;

typedef struct {
    char class_id[BAR_ID_BYTES];
    BarLayout before, after;
} BarChange;

// Fills `layout` with the class's saved layout, or with 0 if it has none.
void bar_layout_load(const char *folder, const Content *content, ClassRef hero_class,
                     PowerRef layout[BAR_SLOTS], SaveNotice *notice);
BarLayout bar_layout_of(const Game *game);
BarChange bar_change_since(const Game *game, const BarLayout *before);
// Makes the change in the file as it now is, so that one made by another copy of the game stands too.
bool bar_layout_save(const char *folder, const BarChange *change, SaveNotice *notice);
