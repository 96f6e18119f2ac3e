// The tabs of the powers menu, and the picture of a power that they share.
#pragma once

#include "menus/hud/action_bar.h"

enum { NODE_SIZE = 38 };

typedef VEC(PowerView) PowerViews;

// What a tab is given to draw.
typedef struct {
    const PowerViews *tree;   // by rising requirement
    const PowerViews *others; // had, but not in the tree
    const MenuActionBar *bar;
    Rect room; // above the footer
    Point footer;
    int footer_width;
} TabPage;

// Each draws the page that `ui` is turned to, and returns how many there are.
typedef int DrawTab(Ui *ui, const TabPage *page);
DrawTab menu_tree_draw, menu_spellbook_draw, menu_glyphs_draw, menu_paths_draw, menu_character_draw;

typedef enum { NODE_LOCKED, NODE_OPEN, NODE_LEARNABLE, NODE_KNOWN, NODE_RUNNING, NODE_STATE_COUNT } NodeState;
NodeState power_node_state(const PowerView *view);
Message power_node_word(NodeState state);
// "Might 3"
Message power_node_requirement(const Ui *ui, PowerRef power);
Colour power_node_colour(NodeState state);
// The ground and edge of a node. Every state differs in shape as well as colour.
void power_node_frame(Ui *ui, Rect rect, NodeState state, bool pointed);
// Learns it if it can be learnt, and else uses it. It drags to the bar.
Spot power_node_spot(const Ui *ui, Rect rect, const PowerView *view);
// Declares the spot, and draws the frame with the icon at its left. Returns the room beside the icon.
Rect power_node_draw(Ui *ui, Rect rect, const PowerView *view, const MenuActionBar *bar);
