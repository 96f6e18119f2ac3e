// What every menu draws with. A menu declares a Spot for each thing that can be pointed at as it draws it, so
// there is one layout, and the mouse and the keyboard reach exactly what is on screen.
#pragma once

#include "game/game.h"
#include "menus/core/intent.h"
#include "menus/input/settings.h"
#include "protocol/card.h"
#include "render/gfx/canvas.h"

// A panel only keeps clicks off the map. The keyboard's focus skips panels and the HUD's buttons.
typedef enum {
    SPOT_NONE,
    SPOT_PANEL,
    SPOT_HUD,
    SPOT_CONDITION,
    SPOT_SLOT,
    SPOT_MENU,
    SPOT_KIND_COUNT
} SpotKind;

// The same from frame to frame: spots of one kind are numbered in the order in which they are drawn.
typedef struct {
    SpotKind kind;
    int index;
} SpotId;

enum { UNDECIDED_FOCUS = -1 }; // as an index

typedef enum {
    TOPIC_NONE,
    TOPIC_POWER,
    TOPIC_ITEM,
    TOPIC_STACK,   // its ref is an ItemId
    TOPIC_UPGRADE, // likewise
    TOPIC_STATUS,
    TOPIC_DISCIPLINE,
    TOPIC_GLYPH,
    TOPIC_MONSTER,
    TOPIC_TERRAIN,
    TOPIC_HAZARD,
    TOPIC_STAT,  // its ref is the Stat + 1
    TOPIC_ACTOR, // its ref is an ActorId
    TOPIC_GAUGE, // its ref is a Gauge
    TOPIC_KIND_COUNT
} TopicKind;

// What a tooltip is about.
typedef struct {
    TopicKind kind;
    DefRef ref;
} Topic;

typedef enum { ITEM_PLACE_NONE, ITEM_PLACE_BAG, ITEM_PLACE_WORN, ITEM_PLACE_WARES } ItemPlaceKind;

// A cell that items are dragged from and to.
typedef struct {
    ItemPlaceKind kind;
    SlotRef slot; // of the cell, or of its item
    ItemId item;  // 0 if it is empty
} ItemPlace;

typedef struct {
    SpotId id; // give the kind; ui_add_spot numbers it
    Rect rect;
    Intent press;   // a click or Enter
    Intent second;  // a right-click
    Intent discard; // Delete, or dragging it away
    Action shortcut;
    bool takes_focus;  // on a screen that opens with UNDECIDED_FOCUS
    PowerRef power;    // what dragging it or a slot's key puts on the bar
    SpriteRef dragged; // its picture while dragged; 0 if it stays put
    Topic topic;
    ItemPlace item_place;
} Spot;

// What a click would do, as the mouse shows it.
typedef enum { MOUSE_POINT, MOUSE_WALK, MOUSE_ATTACK, MOUSE_TALK, MOUSE_CURSOR_COUNT } MouseCursor;

typedef struct {
    Canvas *canvas;
    const Content *content; // NULL if none could be loaded
    const Game *game;       // NULL between runs
    HeroView hero;          // as of the last command
    const Scene *shown;     // the game's scene, as far as playback has come
    const Settings *settings;
    KeyLabels keys;
    bool in_workshop; // where cards name the lines that they come from
    bool on_pad;      // it was used last
    Rect bounds;
    Rect card;              // where the last card of this frame lies; empty if there is none
    bool card_folds;        // that card has small print, which the Examine key shows and hides
    bool shows_small_print; // on every such card
    MouseCursor cursor;
    Millis now;
    VEC(Spot) spots;
    int spot_counts[SPOT_KIND_COUNT];
    bool inert;     // what is drawn now lies behind a menu, and declares no spots
    SpotId pointed; // by the mouse or the keyboard, whichever moved last
    Point pointer;
    bool mouse_in_use;
    int page;             // of whichever list is open
    int card_page;        // of the long card beside it
    SpriteRef paged_card; // that card's icon; another starts at its first page
    int detail;           // a part of the screen that is open over the rest; 0 for none
    Spot detail_from;     // that opened it
    ItemPlace in_hand;    // what is being dragged
} Ui;

void ui_begin_frame(Ui *ui, Millis now);
// These last until the next frame begins. Widgets draw a `const char *` as it is, so it comes from
// here.
const char *ui_words(const Ui *ui, Message message); // in the player's language
RichText ui_rich(const Ui *ui, Message message);     // the same with its colours
const char *ui_data(const Ui *ui, const char *text); // for a name or prose from the data
Arena *ui_arena(const Ui *ui);                       // for MSG_IN and the like

// A card with its paragraphs put into words once, since fitting it measures them many times. It lasts a
// frame.
typedef struct {
    const Card *card;
    RichText title, description;
    LIST(RichText) lines; // as in the card
} WordedCard;
WordedCard ui_word_card(const Ui *ui, const Card *card);

// The key for an action, on the device in use.
Message ui_key(const Ui *ui, Action action);

// Returns whether it is the one pointed at.
bool ui_add_spot(Ui *ui, Spot spot);
// Forgets the spots declared so far that a sheet is about to hide.
void ui_cover(Ui *ui, Rect sheet);

// These return NULL if there is no such spot. The answer lasts until the next frame.
const Spot *ui_spot(const Ui *ui, SpotId id);
const Spot *ui_spot_at(const Ui *ui, Point at); // the uppermost
const Spot *ui_spot_for_key(const Ui *ui, Action action);
const Spot *ui_spot_toward(const Ui *ui, const Spot *from, Point step); // the next for the keyboard's focus

static inline bool spot_id_equal(SpotId a, SpotId b) {
    return a.kind == b.kind && a.index == b.index;
}
