// A label over the map: a headline and some notes in a box, placed clear of the others.
#pragma once

#include "render/map/overlay.h"

enum { MOST_NOTES = PLAN_STATUSES + 10 };

typedef struct {
    const char *text;
    Colour colour;
    Icon icon;
    bool has_icon;
} Note;

typedef struct {
    char lead[24], headline[48], chance[16]; // the first and last are in small type
    KillOdds kill;
    Colour edge, colour;
    Note notes[MOST_NOTES];
    int note_count;
    Rect box;       // once it is placed
    bool has_heart; // the headline is health
} Tag;
typedef VEC(Tag) Tags;

void tag_write_interval(char *text, size_t size, const char *sign, Interval interval);
void tag_add_note(const Overlay *overlay, Tag *tag, bool applies, Message text, Colour colour);
// With a question mark, unless it `is_sure`.
void tag_add_chance_note(const Overlay *overlay, Tag *tag, bool is_sure, Message text, Colour colour);
// The same after an icon, if there are any odds of it.
void tag_add_mark(const Overlay *overlay, Tag *tag, Odds odds, Icon icon, Message text, Colour colour);

// `anchor` is where the middle of its bottom edge should be. A tag that has to move is tied to it by a line,
// and an empty one is dropped.
void tag_place(Overlay *overlay, Tags *tags, Tag tag, Point anchor);
void tag_place_below(Overlay *overlay, Tags *tags, Tag tag, Point anchor); // for its top edge
void tag_draw(const Overlay *overlay, const Tag *tag);
