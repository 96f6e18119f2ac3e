// How definitions name one another and the files in assets/.
#pragma once

#include "base/diagnostics.h"
#include "base/memory.h"

typedef enum {
    KIND_RULES,
    KIND_DAMAGE_TYPE,
    KIND_SCHOOL,
    KIND_DISCIPLINE,
    KIND_RESOURCE,
    KIND_RANK,
    KIND_GROUP,
    KIND_CONJURE,
    KIND_SLOT,
    KIND_MARK, // before all that has effects, which ask what a mark holds as they are read
    KIND_TYPE,
    KIND_POWER,
    KIND_STATUS,
    KIND_OVERLAY,
    KIND_GLYPH,
    KIND_HAZARD,
    KIND_REACTION,
    KIND_TERRAIN,
    KIND_MONSTER,
    KIND_CLASS,
    KIND_SPECIALISATION,
    KIND_ITEM,
    KIND_KIT, // after the classes and items that it is linked from
    KIND_AFFIX,
    KIND_LOOT,
    KIND_POUCH,
    KIND_ELITE,
    KIND_PACK,
    KIND_TWIST,
    KIND_REWARD,
    KIND_WAGER,
    KIND_THEME,
    KIND_VAULT,
    KIND_FLOOR,
    KIND_WAY, // after the floors that it joins
    KIND_CHANGE,
    KIND_ANIMATION,
    KIND_PLOT,
    KIND_DIFFICULTY,
    KIND_DEED, // after the kits and glyphs that it is linked from
    KIND_REVISION,
    KIND_HINT,
    KIND_TEXT,
    KIND_SCENARIO,
    KIND_TRIAL,
    KIND_COUNT
} DefKind;

// An index into one kind's table, valid for one Content only; files name content by id. Definitions count
// from 1. 0 means none, and looks up as a record that holds every default.
typedef int DefRef;
typedef DefRef DamageTypeRef, SchoolRef, DisciplineRef, RankRef, GroupRef, ConjureRef, SlotRef, PowerRef,
    StatusRef, HazardRef, ReactionRef, TerrainRef, MonsterRef, ClassRef, ItemRef, AffixRef, LootRef, ThemeRef,
    VaultRef, FloorRef, EliteRef, PackRef, TwistRef, ChangeRef, AnimationRef, PlotRef, SpecialisationRef,
    DifficultyRef, OverlayRef, HintRef;
typedef DefRef WayRef, RewardRef, WagerRef;
typedef DefRef PouchRef, MarkRef;
typedef DefRef RevisionRef; // also its rung
typedef DefRef KitRef, GlyphRef;
typedef DefRef TrialRef;

// The files in assets/sprites, assets/sounds and assets/music.
typedef enum { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC, ASSET_KIND_COUNT } AssetKind;
typedef int AssetRef; // from 1 within its kind; 0 means none
typedef AssetRef SpriteRef, SoundRef, MusicRef;

typedef uint32_t Colour; // 0xRRGGBB

// The first member of every definition. No text is ever NULL.
typedef struct {
    const char *id; // lower case. A power's is its key, or its number if it has no key
    const char *name;
    const char *description;
    Place place;
} DefHead;

typedef LIST(DefRef) RefList;

static inline int refs_index(const DefRef *refs, int count, DefRef wanted) {
    for (int i = 0; i < count; i++)
        if (refs[i] == wanted)
            return i;
    return -1;
}

static inline int refs_count(const DefRef *refs, int count, DefRef wanted) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += refs[i] == wanted;
    return found;
}

// For any list of refs, however it is stored. The index is -1 if the ref is not there.
#define REFS_INDEX(list, wanted) refs_index((list).items, (list).count, (wanted))
#define REFS_COUNT(list, wanted) refs_count((list).items, (list).count, (wanted))
#define REFS_INCLUDE(list, wanted) (REFS_INDEX(list, wanted) >= 0)

typedef const char *Text;
typedef LIST(Text) TextList;

// A definition with a weight or a count.
typedef struct {
    DefRef ref;
    int amount;
} RefAmount;
typedef LIST(RefAmount) RefAmountList;
