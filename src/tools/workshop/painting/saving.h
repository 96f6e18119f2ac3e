// Saves a painting into a mod. The mod is then loaded and its floors are built, and if that fails every file
// is put back as it was.
#pragma once

#include "content/mods/mod_list.h"
#include "save/save_notice.h"
#include "tools/workshop/painting/painting.h"

// The folders and single files that a painting may be saved into. The usual one is first.
typedef LIST(Text) SavingChoices;
SavingChoices saving_choices(const ModList *mods, Arena *arena);
// The index of the one that the painting has chosen.
int saving_chosen(const Painting *painting, SavingChoices choices);
// The mod that already has lines for its record, and so takes the changes; NULL if there is none.
const char *saving_home(const Painting *painting, const Content *content, const ModList *mods, Arena *arena);

typedef struct {
    const Content *content; // as the files now are
    const ModList *mods;
    const ContentSources *given; // on the command line
    const char *saves;
} SavingPlace;

// Makes the mod and switches it on if need be. Either way, `report` says what has happened.
bool saving_save(Painting *painting, const SavingPlace *place, SaveNotice *report);
// Writes a painted trial to a file of its own, to be played, and returns the path. NULL, with a report, if it
// cannot.
const char *saving_write_attempt(const Painting *painting, const Content *content, const char *saves,
                                 Arena *arena, SaveNotice *report);
