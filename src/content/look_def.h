// How things look and sound.
#pragma once

#include "content/refs.h"

// light=COLOUR,STRENGTH,RADIUS
typedef struct {
    Colour colour;
    int strength; // percent
    int radius;   // tenths of a cell; 0 for no light
} Light;

// SOUND[,ANIMATION]
typedef struct {
    SoundRef sfx;
    AnimationRef gfx;
} Cue;

// Written as state=none|swing|shoot|cast.
typedef enum { POSE_NONE, POSE_SWING, POSE_SHOOT, POSE_CAST, POSE_COUNT } Pose;

// Written burst (in each affected cell), projectile (turned to face its flight), beam (a jagged or straight
// ray from the source), aura (loops on a creature), pose (a creature's own motion).
typedef enum { MOTION_BURST, MOTION_PROJECTILE, MOTION_BEAM, MOTION_AURA, MOTION_POSE } Motion;

typedef struct {
    DefHead head;
    Motion motion;
    SpriteRef sprite; // a strip of square frames
    int frame_ms;     // [60]
    int frames;       // [4] of a pose
    int action_frame; // [2] of a pose: when the power is seen to fire
    int reach;        // [4] of a pose: art pixels that the creature leans toward its target
    Colour tint;      // [ffffff]
    Light light;
    int shake;  // art pixels
    int spread; // art pixels that a burst strays from its cell; above 0 it is drawn twice
    int sparks; // thrown by a burst
} AnimationDef;
