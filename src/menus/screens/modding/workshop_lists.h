// The tabs of the workshop, and what each offers.
#pragma once

#include "menus/core/widgets.h"

typedef enum {
    WORKSHOP_TAB_HERO,
    WORKSHOP_TAB_FLOOR,
    WORKSHOP_TAB_FLAGS,
    WORKSHOP_TAB_STATS,
    WORKSHOP_TAB_POWERS,
    WORKSHOP_TAB_GLYPHS,
    WORKSHOP_TAB_STATUSES,
    WORKSHOP_TAB_ITEMS,
    WORKSHOP_TAB_COUNT
} WorkshopTab;

// One thing that a tab offers.
typedef struct {
    Edit edit;
    const char *name;
    const char *note; // small, under the name
    SpriteRef sprite;
    Topic topic;
    int rank; // lower is listed first, and equals go by name
} Offer;

typedef VEC(Offer) Offers;

// Edits of the creature `subject_id`, for the caller to free. Whatever a mod has added or
// changed comes first. Their words are in the player's language, and last for the frame.
Offers workshop_offers(const Ui *ui, WorkshopTab tab, ActorId subject_id);
