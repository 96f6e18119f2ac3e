// Items in cells, as the inventory and the shop both lay them out.
#pragma once

#include "menus/hud/action_bar.h"

enum {
    ITEM_CELL = 56,
    ITEM_PITCH = 62,
    BAG_ACROSS = 6,
    BAG_WIDTH = BAG_ACROSS * ITEM_PITCH - 6,
    GRID_DOWN = 5
};

typedef VEC(ItemView) ItemViews;

// The items on show, sorted by where they are. Zeroed is empty.
typedef struct {
    ItemViews carried, worn, wares;
    VEC(ItemId) seen; // what the hero had when the bag was last closed
} ItemLists;

// Call whenever the game may have changed.
void item_lists_refresh(ItemLists *item_lists, const Game *game);
void item_lists_free(ItemLists *item_lists);
// A find is gear or a book that has come since this was last called.
void item_lists_note_seen(ItemLists *item_lists);
int item_lists_count_finds(const ItemLists *item_lists, const Content *content);
// These return NULL if there is none.
const ItemView *item_lists_find(const ItemLists *item_lists, ItemId id);
const ItemView *item_lists_worn(const ItemLists *item_lists, const Content *content, SlotRef slot);

// How one screen treats its cells.
typedef struct {
    // Says what the spot of an item does, and may give a tag to go under it, which must last the frame.
    void (*offer)(const Ui *ui, const ItemView *item, Spot *spot, Message *tag);
    int pitch;                   // from one row to the next
    const MenuActionBar *bar;    // to show an item's key; may be NULL
    const ItemLists *item_lists; // to mark finds; may be NULL
    const ItemLists *compared;   // to mark gear as better or worse than what is worn; may be NULL
} CellStyle;

// The open page of `cells` places, GRID_DOWN rows of them. Returns how many pages there are.
int item_grid_draw(Ui *ui, Rect room, const ItemViews *items, int cells, ItemPlaceKind kind,
                   const CellStyle *style);
// The hero between two columns of slots.
void item_doll_draw(Ui *ui, Rect room, const ItemLists *item_lists, const CellStyle *style);
// "Bag 12 / 30" and the button that sorts it, over a grid of BAG_WIDTH.
void item_bag_heading(Ui *ui, Point top, const ItemLists *item_lists);
// The coin and the hero's gold, ending at `right`.
void item_purse_draw(Ui *ui, Point right);

// What dragging an item from one cell to another asks for.
Intent item_cell_drop(const Spot *dragged, const Spot *onto);
