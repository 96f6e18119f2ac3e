#include "render/map/cues/pageant.h"

#include "render/map/brush.h"
#include "render/map/cues/sparks.h"

enum {
    SWEEP_MS = 1100,
    CHORD_SHAKE = 4,
    CHORD_SHAKE_MS = 320,
    SHAFTS = 9,
    MOTES = 14,
    HERALD_RED = 0xff6f40
};

static const float DARKEST = 0.22F;
static const float SWEEP_CELLS = 18;

// The house lights go down round one bright spot. Then a wave runs out from it, and leaves them up again.
typedef struct {
    Point at;
    Colour colour;
    float dark, spot, swept; // each from 0 to 1
} Staging;

static void stage_lights(Viewport *viewport, Staging staging) {
    if (staging.swept >= 1)
        return;
    Point centre = viewport_centre(viewport, position_of(staging.at));
    Rgb colour = rgb_of(staging.colour);
    float front = staging.swept > 0 ? staging.swept * SWEEP_CELLS : -SWEEP_CELLS;
    float crest = viewport->animator->style.no_flashes ? 0 : 1.1F * (1 - staging.swept);
    Rect field = {0, 0, viewport->art.width / SAMPLE, viewport->art.height / SAMPLE};
    EACH_POINT (at, field) {
        LightSample *sample = &viewport->samples.items[at.y * field.width + at.x];
        if (sample->halo[3] <= 0)
            continue;
        Point pixel = {at.x * SAMPLE + SAMPLE / 2, at.y * SAMPLE + SAMPLE / 2};
        float cells = position_distance(position_of(pixel), position_of(centre)) / TILE;
        float ahead = share_between(cells, front - 1.5F, front);
        float kept = 1 - staging.dark * ahead * (1 - DARKEST) * (1 - staging.swept * staging.swept);
        if (sample->light[3] <= 0) { // what is only remembered takes no light, and dims by being less known
            sample->halo[3] *= 0.55F + 0.45F * kept;
            continue;
        }
        float spot = staging.spot * (1 - share_between(cells, 1, 2.8F)) * (1 - staging.swept);
        float wave = crest * fmaxf(0, 1 - fabsf(cells - front + 1) / 1.4F);
        sample->light = sample->light * (Rgb){kept, kept, kept, 1} + colour * (1.5F * spot + wave);
        sample->halo = sample->halo * (Rgb){kept, kept, kept, 1} + colour * (0.1F * spot + 0.12F * wave);
    }
}

static Point place_of(const Viewport *viewport, const Ceremony *ceremony) {
    const ActorView *actor = scene_actor(viewport->scene, ceremony->actor);
    return actor ? actor->at : ceremony->at;
}

static Colour colour_of(const Viewport *viewport, const Ceremony *entrance) {
    Light own = content_monster(viewport->content, entrance->monster)->light;
    return own.radius ? own.colour : HERALD_RED;
}

void pageant_light(Viewport *viewport) {
    Millis now = viewport->real_now;
    const Ceremony *entrance = ceremonies_find(viewport->ceremonies, CEREMONY_ENTRANCE, now);
    const Ceremony *fall = ceremonies_find(viewport->ceremonies, CEREMONY_BOSS_FALL, now);
    if (entrance)
        stage_lights(viewport, (Staging){place_of(viewport, entrance), colour_of(viewport, entrance),
                                         ceremony_stage(entrance, 0, 300, now),
                                         ceremony_stage(entrance, 250, ENTRANCE_CHORD_MS, now),
                                         ceremony_stage(entrance, ENTRANCE_CHORD_MS,
                                                        ENTRANCE_CHORD_MS + SWEEP_MS, now)});
    if (!fall)
        return;
    float struck = ceremony_stage(fall, 0, viewport->animator->style.no_flashes ? FALL_HELD_MS : 40, now);
    stage_lights(viewport, (Staging){fall->at, 0xffd890, struck, struck,
                                     ceremony_stage(fall, FALL_FANFARE_MS, FALL_FANFARE_MS + SWEEP_MS, now)});
}

// Motes spiral in to the boss while it is dark, and burst from it with the chord.
static void draw_entrance(const Viewport *viewport, const Ceremony *entrance) {
    Millis now = viewport->real_now;
    Point centre = viewport_centre(viewport, position_of(place_of(viewport, entrance)));
    Colour colour = colour_of(viewport, entrance);
    centre.y -= TILE / 2;
    for (int i = 0; i < MOTES; i++) {
        float share = ceremony_stage(entrance, 100 + 20 * i, ENTRANCE_CHORD_MS - 10 * (MOTES - i), now);
        float turn = (float)(i * 5 % MOTES) / MOTES + 0.15F * share;
        if (share > 0 && share < 1)
            sparks_bead(viewport,
                        sparks_out_from(centre, sparks_heading(turn), 12 + 44 * (1 - share * share)), colour);
    }
    sparks_rays(viewport, centre, ceremony_stage(entrance, ENTRANCE_CHORD_MS, ENTRANCE_CHORD_MS + 450, now),
                52, colour);
}

// Wedges of light break from the body, one after another, and go out as it bursts.
static void draw_shafts(const Viewport *viewport, const Ceremony *fall, Point centre) {
    float left = 1 - ceremony_stage(fall, FALL_FANFARE_MS - 50, FALL_FANFARE_MS + 200, viewport->real_now);
    for (int i = 0; i < SHAFTS && left > 0; i++) {
        float grown = ceremony_stage(fall, 55 * i - 60, 55 * i + 60, viewport->real_now);
        float turn = (float)(i * 4 % SHAFTS) / SHAFTS + 0.03F * scatter_signed(i, 3);
        float length = grown * (52 + 16 * scatter_signed(i, 4));
        Position heading = sparks_heading(turn);
        for (int out = 20; out < 2 * (int)length; out++) { // by half pixels, so that no slant has holes
            Point at = sparks_out_from(centre, heading, (float)out / 2);
            int strength = (int)(left * 150 * (1 - (float)out / (2 * length)));
            for (int aside = -out / 26; aside <= out / 26; aside++)
                brush_speck(viewport, sparks_out_from(at, (Position){heading.y, -heading.x}, (float)aside),
                            aside ? INK_GOLD : WHITE, strength);
        }
    }
}

static void draw_burst(const Viewport *viewport, Point centre, float progress, float reach) {
    if (progress <= 0 || progress >= 1)
        return;
    sparks_rays(viewport, centre, progress, reach, INK_GOLD);
    for (int behind = 0; behind < 2; behind++)
        brush_ring(viewport, centre, 10 + reach * progress * (2 - progress) - (float)behind,
                   behind ? INK_GOLD : WHITE, (int)(256 * (1 - progress)));
}

// Chevrons rise on either side of the hero, among streaks of light.
static void draw_level(const Viewport *viewport, const Ceremony *level) {
    Point feet = viewport_centre(viewport, position_of(place_of(viewport, level)));
    feet.y += SHADOW_DROP;
    for (int i = 0; i < MOTES; i++) {
        float share = ceremony_stage(level, 35 * i, 35 * i + 520, viewport->real_now);
        Point tip = {feet.x + (i % 2 ? 1 : -1) * (8 + i * 3 % 7), feet.y - (int)(34 * share * (2 - share))};
        for (int down = 0; share > 0 && down < (int)(9 * (1 - share)); down++) {
            brush_dot(viewport, (Point){tip.x, tip.y + down}, down < 2 ? WHITE : INK_GOLD, SPARK);
            for (int side = -1; i % 3 == 0 && down < 3 && side <= 1; side += 2)
                brush_dot(viewport, (Point){tip.x + side * down, tip.y + down}, INK_GOLD, SPARK);
        }
    }
}

// Each item loops out to its own side, so that all can be told apart before they fall on one heap.
static Point toss_point(const Viewport *viewport, const Toss *toss, int index, float share) {
    int rank = index / 2;
    float reach = (index % 2 ? -1.0F : 1.0F) * (1.7F + 0.7F * (float)rank);
    Position at = position_between(position_of(toss->from), position_of(toss->at), share);
    at.x += reach * arch_of(share * share);
    at.y -= (2.6F - 0.4F * (float)rank) * 4 * share * (1 - share);
    return viewport_centre(viewport, at);
}

static void draw_toss(Viewport *viewport, const Toss *toss, int index) {
    enum { TRAIL = 14 };
    float share = period_progress(toss->period, viewport->real_now);
    Colour colour = toss->rarity ? rarity_ink(toss->rarity) : INK_GOLD;
    for (int i = 1; i < TRAIL && share > 0.018F * (float)i; i++)
        brush_dot(viewport, toss_point(viewport, toss, index, share - 0.018F * (float)i),
                  paint_mix(colour, INK, i * 12), SPARK);
    const Sprite *sprite = sprites_get(&viewport->sprites, content_item(viewport->content, toss->item)->icon);
    Point at = toss_point(viewport, toss, index, share);
    brush_outline(viewport, sprite, 0, at, &(Brush){.material = SPARK}, colour);
    brush_standing(viewport, sprite, 0, at, &(Brush){.material = MATERIAL_UNLIT | MATERIAL_FIGURE});
}

void pageant_draw(Viewport *viewport) {
    const Ceremonies *all = viewport->ceremonies;
    Millis now = viewport->real_now;
    const Ceremony *entrance = ceremonies_find(all, CEREMONY_ENTRANCE, now);
    const Ceremony *fall = ceremonies_find(all, CEREMONY_BOSS_FALL, now);
    const Ceremony *unique = ceremonies_find(all, CEREMONY_UNIQUE_FALL, now);
    const Ceremony *level = ceremonies_find(all, CEREMONY_LEVEL, now);
    if (entrance)
        draw_entrance(viewport, entrance);
    if (fall) {
        Point heart = point_add(viewport_centre(viewport, position_of(fall->at)), (Point){0, -TILE / 2});
        draw_shafts(viewport, fall, heart);
        draw_burst(viewport, heart, ceremony_stage(fall, FALL_FANFARE_MS, FALL_FANFARE_MS + 600, now), 64);
    }
    if (unique)
        draw_burst(viewport, viewport_centre(viewport, position_of(unique->at)),
                   ceremony_stage(unique, 0, 550, now), 26);
    if (level)
        draw_level(viewport, level);
    for (int i = 0; i < all->tosses.count; i++)
        if (period_holds(all->tosses.items[i].period, now))
            draw_toss(viewport, &all->tosses.items[i], i);
}

// The colour leaves the edges first and the hero last, and the dark follows it in.
void pageant_drain(Viewport *viewport) {
    const Ceremony *fall = &viewport->ceremonies->of[CEREMONY_HERO_FALL];
    const ActorView *fallen = fall->period.length ? scene_actor(viewport->scene, fall->actor) : NULL;
    if (!fallen || fallen->hp > 0)
        return;
    Position hero = position_of(viewport_centre(viewport, position_of(fall->at)));
    float left = 1 - ceremony_stage(fall, 100, 1500, viewport->real_now);
    float edge = left * left * 16 - 1;
    Rect blocks = {0, 0, viewport->art.width / SAMPLE, viewport->art.height / SAMPLE};
    EACH_POINT (block, blocks) {
        Rect pixels = {block.x * SAMPLE, block.y * SAMPLE, SAMPLE, SAMPLE};
        float cells = position_distance(position_of(rect_centre(pixels)), hero) / TILE;
        int drained = (int)(256 * share_between(cells, edge - 1.5F, edge + 1));
        uint32_t kept = (uint32_t)(256 - 160 * (1 - left) * share_between(cells, 1, 6));
        EACH_POINT (at, pixels) {
            uint32_t *pixel = &image_row(&viewport->art, at.y)[at.x];
            uint32_t grey =
                ((*pixel >> 16 & 0xff) * 77 + (*pixel >> 8 & 0xff) * 151 + (*pixel & 0xff) * 28) >> 8;
            *pixel = pixel_scale(pixel_scale(*pixel, (uint32_t)(256 - drained)) +
                                     pixel_scale(grey * 0x10101, (uint32_t)drained),
                                 kept);
        }
    }
}

static float shake_from(const Ceremony *ceremony, int beat, Millis now) {
    float share = ceremony ? ceremony_stage(ceremony, beat, beat + CHORD_SHAKE_MS, now) : 0;
    return share > 0 ? CHORD_SHAKE * (1 - share) : 0;
}

float pageant_shake(const Ceremonies *ceremonies, Millis now) {
    return shake_from(ceremonies_find(ceremonies, CEREMONY_ENTRANCE, now), ENTRANCE_CHORD_MS, now) +
           shake_from(ceremonies_find(ceremonies, CEREMONY_BOSS_FALL, now), FALL_FANFARE_MS, now);
}
