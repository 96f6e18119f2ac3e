#include "content/schema/look_schema.h"

#include "content/load/values.h"
#include "content/schema/head_schema.h"

// clang-format off
#define RECORD Light
const Field LIGHT_PARTS[] = {
    {"COLOUR", AT(colour), AS_COLOUR, REQUIRED},
    {"STRENGTH", AT(strength), AS_INT(0, 1000), REQUIRED},
    {"RADIUS", AT(radius), AS_INT(0, 200), REQUIRED},
    {0}};
#undef RECORD

#define RECORD Cue
const Field CUE_PARTS[] = {
    {"SOUND", AT(sfx), AS_SOUND, ""},
    {"ANIMATION", AT(gfx), AS_REF(KIND_ANIMATION), ""},
    {0}};
#undef RECORD

#define RECORD AnimationDef
static const Field ANIMATION_FIELDS[] = {
    HEAD_ROWS,
    {"motion", AT(motion), AS_ENUM(NAMES("burst", "projectile", "beam", "aura", "pose")), "burst",
     "In each affected cell, turned to face its flight, a ray from the source, looping on a creature, or the "
     "creature's own motion."},
    {"sprite", AT(sprite), AS_SPRITE, "", "A strip of square frames."},
    {"frame_ms", AT(frame_ms), AS_INT(1, 2000), "60", "Milliseconds a frame. A burst or beam lasts five of them, and a projectile takes one for each cell."},
    {"frames", AT(frames), AS_INT(1, 64), "4", "The length of a pose."},
    {"action_frame", AT(action_frame), AS_INT(0, 64), "2", "The frame of a pose at which the power is seen to fire."},
    {"reach", AT(reach), AS_INT(-32, 32), "4", "Art pixels that a posing creature leans toward its target, or that a beam strays from straight."},
    {"tint", AT(tint), AS_COLOUR, "ffffff", "Multiplies the sprite's colours."},
    {"light", AT(light), AS_TUPLE(LIGHT_PARTS), "", LIGHT_HELP},
    {"shake", AT(shake), AS_INT(0, 32), "0", "Art pixels that the screen shakes."},
    {"spread", AT(spread), AS_INT(0, 16), "0",
     "Art pixels that a burst strays from its cell. Above 0 it is drawn twice, so that an area looks like one cloud."},
    {"blast", AT(blast), AS_COLOUR, "", "Where a burst covers several cells, one shape of this colour spreads over them in place of the sprite."},
    {"sparks", AT(sparks), AS_INT(0, 64), "0", "Specks that a burst throws or a projectile trails, in the colour of its light or else its tint."},
    {"gravity", AT(gravity), AS_INT(-50, 50), "6", "Tenths of a cell that sparks fall. Below 0 they rise."},
    {"ring", AT(ring), AS_INT(0, 100), "0", "Tenths of a cell that a shock wave spreads from the middle of an impact."},
    {0}};
#undef RECORD

const KindInfo ANIMATION_KIND = {"animation", {ANIMATION_FIELDS, sizeof(AnimationDef)}, MAX_RECORDS,
    "A visual effect, or a creature's motion."};
// clang-format on
