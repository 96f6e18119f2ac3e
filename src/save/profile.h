// What the player keeps from run to run: what they have met, the hints that they have had, and how they last
// began. It names content by id, so that it keeps what belongs to a mod that is switched off.
#pragma once

#include "save/progress.h"
#include "save/run_store.h"

enum { PROFILE_ID_BYTES = 96 };

typedef struct {
    char key[PROFILE_ID_BYTES]; // "monster:rat"
    int slain;
} MetRecord;

typedef struct {
    int format;
    char name[HERO_NAME_BYTES];
    char difficulty[PROFILE_ID_BYTES], kit[PROFILE_ID_BYTES];
    bool returns;
    int revision;
    int resumed, resumed_over; // the run last taken up, and the newest that there was then
    VEC(MetRecord) met;        // by rising key
} ProfileFacts;

// Zeroed is empty.
typedef struct {
    ProfileFacts now;
    ProfileFacts saved; // as they were when last loaded or saved
    bool unsaved, read_only;
    Progress progress; // it has a file of its own
} Profile;

void profile_load(Profile *profile, const char *folder, SaveNotice *notice);
// Adds whatever is new to the file as it now is, so that another copy of the game loses nothing.
void profile_save(Profile *profile, const char *folder, SaveNotice *notice);
// Whether profile_save has anything to write.
bool profile_needs_saving(const Profile *profile);
// For saving on another thread: the copy takes on what is unsaved. Taking it back frees it.
Profile profile_lend(Profile *profile);
void profile_take_back(Profile *profile, Profile *copy);
void profile_free(Profile *profile);

// NULL if it has not been met. The answer lasts until the profile changes.
const MetRecord *profile_find(const Profile *profile, const Content *content, DefKind kind, DefRef ref);
void profile_meet(Profile *profile, const Content *content, DefKind kind, DefRef ref);
void profile_forget_all(Profile *profile, DefKind kind);
// Records as met whatever the last command showed, and whatever the hero has.
void profile_note(Profile *profile, const Game *game);

void profile_keep_terms(Profile *profile, const Content *content, const RunTerms *terms);
RunTerms profile_terms(const Profile *profile, const Content *content);
