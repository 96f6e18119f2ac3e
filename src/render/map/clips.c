#include "render/map/clips.h"

#include "content/mods/asset_files.h"

enum { IDLE_FRAME_MS = 320, WINDUP_FRAME_MS = 140, HURRIED_FRAME_MS = 80 };

// The frame is -1 while the clip is not to be seen.
typedef struct {
    Clip clip;
    int frame;
} ClipFrame;

static const ClipFrame NO_FRAME = {CLIP_IDLE, -1};

// One creature, as it is about to be drawn.
typedef struct {
    Viewport *viewport;
    const ActorView *actor;
    const ActorMovement *movement;
    SpriteRef body;
} Performer;

SpriteRef clip_find(const Content *content, SpriteRef sprite, Clip clip) {
    static const char *const NAMES[CLIP_COUNT] = {"idle",  "walk", "windup", "strike",
                                                  "shoot", "cast", "hurt",   "fall"};
    return content_find_sprite_variant(content, sprite, NAMES[clip]);
}

// 0 if it is missing. This decodes it.
static int frames_in(Viewport *viewport, SpriteRef sprite, Clip clip) {
    const Sprite *strip = sprites_get(&viewport->sprites, clip_find(viewport->content, sprite, clip));
    return strip ? strip->frames : 0;
}

static int frame_along(int frames, float progress) {
    return int_min(frames - 1, (int)((float)frames * progress));
}

static ClipFrame played_once(Viewport *viewport, SpriteRef sprite, Clip clip, float progress) {
    return (ClipFrame){clip, frame_along(frames_in(viewport, sprite, clip), progress)};
}

static ClipFrame looped(const Performer *who, Clip clip, int frame_ms) {
    int frames = frames_in(who->viewport, who->body, clip);
    int frame = viewport_loop_frame(who->viewport, (Point){who->actor->id, 0}, frame_ms);
    return frames ? (ClipFrame){clip, frame % frames} : NO_FRAME;
}

// A missing `shoot` or `cast` gives way to the other, and then to `strike`.
static Clip action_clip(const Performer *who, Pose pose) {
    const Content *content = who->viewport->content;
    Clip own = pose == POSE_SHOOT ? CLIP_SHOOT : CLIP_CAST;
    Clip other = pose == POSE_SHOOT ? CLIP_CAST : CLIP_SHOOT;
    if (pose == POSE_SWING)
        return CLIP_STRIKE;
    if (clip_find(content, who->body, own))
        return own;
    return clip_find(content, who->body, other) ? other : CLIP_STRIKE;
}

// A clip as long as its pose plays frame for frame. Any other has its middle frame at the action frame.
static ClipFrame acting(const Performer *who) {
    const ActorMovement *movement = who->movement;
    if (!period_holds(movement->posing, who->viewport->now))
        return NO_FRAME;
    const AnimationDef *pose = content_animation(who->viewport->content, movement->pose);
    Clip clip = action_clip(who, movement->pose_kind);
    int frames = frames_in(who->viewport, who->body, clip);
    if (!frames)
        return NO_FRAME;
    float progress = period_progress(movement->posing, who->viewport->now);
    float peak = (float)pose->action_frame / (float)pose->frames;
    int action = frames == pose->frames ? int_min(pose->action_frame, frames - 1) : frames / 2;
    if (progress >= peak)
        return (ClipFrame){clip, action + frame_along(frames - action, (progress - peak) / (1 - peak))};
    return action ? (ClipFrame){clip, frame_along(action, progress / peak)}
                  : looped(who, CLIP_WINDUP, WINDUP_FRAME_MS);
}

// A shot or a spell is readied in the first frame of its own clip, where that comes before the action.
static ClipFrame winding_up(const Performer *who) {
    if (!who->actor->conjuring)
        return NO_FRAME;
    Clip clip = action_clip(who, content_power(who->viewport->content, who->actor->conjuring)->state);
    if (clip != CLIP_STRIKE && frames_in(who->viewport, who->body, clip) > 1)
        return (ClipFrame){clip, 0};
    return looped(who, CLIP_WINDUP, WINDUP_FRAME_MS);
}

// A boss rears while its entrance gathers, and strikes with the chord.
static ClipFrame entering(const Performer *who) {
    enum { REARS_MS = 350, STRIKES_MS = 350 };
    Millis now = who->viewport->real_now;
    const Ceremony *entrance = ceremonies_find(who->viewport->ceremonies, CEREMONY_ENTRANCE, now);
    if (!entrance || entrance->actor != who->actor->id || ceremony_stage(entrance, 0, REARS_MS, now) < 1)
        return NO_FRAME;
    float struck = ceremony_stage(entrance, ENTRANCE_CHORD_MS, ENTRANCE_CHORD_MS + STRIKES_MS, now);
    if (struck >= 1)
        return NO_FRAME;
    return struck > 0 ? played_once(who->viewport, who->body, CLIP_STRIKE, struck)
                      : looped(who, CLIP_WINDUP, WINDUP_FRAME_MS);
}

static ClipFrame flinching(const Performer *who) {
    Period hurt = who->movement->hurt;
    if (!period_holds(hurt, who->viewport->now))
        return NO_FRAME;
    return played_once(who->viewport, who->body, CLIP_HURT, period_progress(hurt, who->viewport->now));
}

// The clip is two steps long. Travel is too quick to show each step, so there it loops.
static ClipFrame walking(const Performer *who) {
    const ActorMovement *movement = who->movement;
    if (!movement->walks || !period_holds(movement->glide.period, who->viewport->now))
        return NO_FRAME;
    if (!movement->hops)
        return looped(who, CLIP_WALK, HURRIED_FRAME_MS);
    float progress = period_progress(movement->glide.period, who->viewport->now);
    return played_once(who->viewport, who->body, CLIP_WALK,
                       ((movement->second_foot ? 1.0F : 0) + progress) / 2);
}

static Cel cel_of(Viewport *viewport, SpriteRef sprite, ClipFrame shown) {
    SpriteRef clip = clip_find(viewport->content, sprite, shown.clip);
    return (Cel){sprites_get(&viewport->sprites, clip ? clip : sprite), shown.frame};
}

static ActorPicture picture_of(Viewport *viewport, Costume costume, ClipFrame shown) {
    return (ActorPicture){cel_of(viewport, costume.body, shown), cel_of(viewport, costume.held, shown),
                          shown.clip};
}

ActorPicture clips_falling(Viewport *viewport, Costume costume, float progress) {
    ClipFrame shown = played_once(viewport, costume.body, CLIP_FALL, progress);
    return picture_of(viewport, costume, shown.frame < 0 ? (ClipFrame){CLIP_IDLE, 0} : shown);
}

ActorPicture clips_picture(Viewport *viewport, const ActorView *actor, const ActorMovement *movement) {
    // A wind-up comes before a flinch, so that only a blow that breaks it is seen to.
    static ClipFrame (*const BY_RANK[])(const Performer *) = {acting, winding_up, flinching, walking,
                                                              entering};
    Costume costume = costume_of(viewport->scene, viewport->content, actor);
    if (!actor->monster && actor->hp <= 0)
        return clips_falling(viewport, costume, period_progress(movement->falling, viewport->now));
    Performer who = {viewport, actor, movement, costume.body};
    for (int i = 0; i < COUNT_OF(BY_RANK); i++) {
        ClipFrame shown = BY_RANK[i](&who);
        if (shown.frame >= 0)
            return picture_of(viewport, costume, shown);
    }
    bool awake = !actor->monster || actor->awareness != AWARE_ASLEEP;
    int frame = awake ? viewport_loop_frame(viewport, (Point){actor->id, 0}, IDLE_FRAME_MS) : 0;
    return picture_of(viewport, costume, (ClipFrame){CLIP_IDLE, frame});
}
