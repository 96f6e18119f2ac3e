// How things look and sound.
#pragma once

#include "content/defs/refs.h"

typedef struct {
    Colour colour;
    int strength; // percent
    int radius;   // tenths of a cell; 0 for no light
} Light;

typedef struct {
    SoundRef sfx;
    AnimationRef gfx;
} Cue;

typedef enum { WEATHER_DRIFT, WEATHER_FALL, WEATHER_RISE, WEATHER_RAIN, WEATHER_TWINKLE } WeatherKind;

// Specks in the air.
typedef struct {
    WeatherKind kind;
    Colour colour;
    int density; // percent of cells
} Weather;

typedef enum { POSE_NONE, POSE_SWING, POSE_SHOOT, POSE_CAST, POSE_COUNT } Pose;

typedef enum { MOTION_BURST, MOTION_PROJECTILE, MOTION_BEAM, MOTION_AURA, MOTION_POSE } Motion;

typedef struct {
    DefHead head;
    Motion motion;
    SpriteRef sprite; // a strip of square frames
    int frame_ms;
    int frames;       // of a pose
    int action_frame; // of a pose: when the power is seen to fire
    int reach;        // of a pose: art pixels that the creature leans toward its target
    Colour tint;
    Colour blast; // unless 0, the cells of one impact are drawn as one shape
    Light light;
    int shake;   // art pixels
    int spread;  // art pixels that a burst strays from its cell; above 0 it is drawn twice
    int sparks;  // thrown by a burst, or trailed by a projectile
    int gravity; // tenths of a cell that sparks fall
    int ring;    // tenths of a cell that a shock wave spreads
} AnimationDef;
