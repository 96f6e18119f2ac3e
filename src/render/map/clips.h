// Chooses the frame that shows what a creature is doing. A clip is a strip named after the creature's sprite,
// such as `rat.strike`, and is decoded only when it is first shown. See docs/modding/clips.md.
#pragma once

#include "render/map/costume.h"
#include "render/map/viewport.h"

typedef enum {
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_WINDUP,
    CLIP_STRIKE,
    CLIP_SHOOT,
    CLIP_CAST,
    CLIP_HURT,
    CLIP_FALL,
    CLIP_COUNT
} Clip;

typedef struct {
    const Sprite *sprite; // may be NULL
    int frame;
} Cel;

typedef struct {
    Cel body, held;
    Clip clip; // CLIP_IDLE if it has no clip for what it is doing, which must then be shown by bending it
} ActorPicture;

// 0 if the sprite has no such clip.
SpriteRef clip_find(const Content *content, SpriteRef sprite, Clip clip);

ActorPicture clips_picture(Viewport *viewport, const ActorView *actor, const ActorMovement *movement);
// A creature `progress` of the way through its fall. From 1 on it lies in the last frame.
ActorPicture clips_falling(Viewport *viewport, Costume costume, float progress);
