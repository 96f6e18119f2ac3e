#include "render/map/cues/telegraphs.h"

enum { DEEPEST_LAYER = 3 };

int telegraphs_turns_until(const Viewport *viewport, Tick lands_at) {
    Tick next_turn = viewport->marks->next_turn_in ? viewport->marks->next_turn_in : ROUND_TICKS;
    Tick beyond = lands_at - viewport->scene->clock - next_turn;
    return beyond < 0 ? 0 : 1 + beyond / ROUND_TICKS;
}

int telegraph_turns_until(const Viewport *viewport, const Telegraph *telegraph, Tick lands_at) {
    bool is_cast = !telegraph->source.loose && !telegraph->source.flies &&
                   (!telegraph->caster || lands_at <= telegraph->caster->lands_at);
    return is_cast ? telegraphs_turns_until(viewport, lands_at)
                   : telegraphs_turns_until_hazard(viewport, lands_at);
}

static bool holds(const Telegraph *telegraph, CellBlow blow, Tick lands_at) {
    return cell_blow_has_source(telegraph->source, blow) &&
           (!blow.loose || blow.flies || telegraph->lands_at == lands_at);
}

Tick telegraph_lands_on(const Telegraph *telegraph, const CellView *cell) {
    for (int i = 0; i < CELL_BLOWS && cell->blows[i].painted; i++)
        if (holds(telegraph, cell->blows[i], cell->danger_at + cell->blows[i].after))
            return cell->danger_at + cell->blows[i].after;
    return cell->danger_at;
}

// An outline that lies inside another has a second shade, which its tie and its labels share.
Colour telegraph_colour(const Telegraph *telegraph, bool imminent) {
    static const Colour COLOURS[2][2][2] = {{{0xffd8c8, 0xff78a8}, {0xff5a50, 0xff7838}},
                                            {{0xe6c4ff, 0xa898ff}, {0xe46cff, 0xf4a8ff}}};
    return COLOURS[telegraph->source.spares][imminent][telegraph->layer % 2];
}

// Once the list is full, its last entry stands for all the rest, so that no cell goes unpainted.
static int find_or_add(Viewport *viewport, CellBlow blow, Tick lands_at) {
    for (int i = 0; i < viewport->telegraphs.count; i++)
        if (holds(&viewport->telegraphs.items[i], blow, lands_at))
            return i;
    if (viewport->telegraphs.count < MOST_TELEGRAPHS)
        viewport->telegraphs.items[viewport->telegraphs.count++] =
            (Telegraph){.source = blow, .lands_at = lands_at};
    return viewport->telegraphs.count - 1;
}

static void gather_cell(Viewport *viewport, Tile *tile, Point at) {
    const CellView *cell = tile->cell;
    for (int i = 0; i < CELL_BLOWS && cell->blows[i].painted; i++) {
        Tick lands_at = cell->danger_at + cell->blows[i].after;
        int index = find_or_add(viewport, cell->blows[i], lands_at);
        Telegraph *telegraph = &viewport->telegraphs.items[index];
        telegraph->lands_at = int_min(telegraph->lands_at, lands_at);
        telegraph->cells++;
        telegraph->middle = position_between(telegraph->middle, position_of(at), 1 / (float)telegraph->cells);
        tile->telegraphs |= 1U << index;
    }
    for (int i = 0; i < viewport->telegraphs.count; i++)
        if (tile->telegraphs >> i & 1)
            viewport->telegraphs.items[i].overlaps |= tile->telegraphs;
}

// A wind-up that paints nothing, such as a summons, still has its place in the order.
static void add_caster(Viewport *viewport, const ActorView *actor) {
    CellBlow own = cell_blow_by(actor->id);
    EACH (Telegraph, telegraph, viewport->telegraphs) {
        if (!telegraph->source.loose && telegraph->source.by == own.by) {
            telegraph->caster = actor;
            return;
        }
    }
    if (viewport->telegraphs.count < MOST_TELEGRAPHS)
        viewport->telegraphs.items[find_or_add(viewport, own, actor->lands_at)].caster = actor;
}

// Attacks that land together share a place.
static int place_in_order(const Viewport *viewport, const Telegraph *telegraph) {
    int place = 0;
    for (Tick passed = -1; passed < telegraph->lands_at; place++) {
        Tick next = telegraph->lands_at;
        EACH (const Telegraph, other, viewport->telegraphs)
            if (other->lands_at > passed)
                next = int_min(next, other->lands_at);
        passed = next;
    }
    return place;
}

// Of two attacks that overlap, the smaller is drawn inside the larger.
static void assign_layers(Viewport *viewport) {
    uint32_t layers[DEEPEST_LAYER + 1] = {0};
    for (uint32_t placed = 0, round = 0; (int)round < viewport->telegraphs.count; round++) {
        int largest = -1;
        for (int i = 0; i < viewport->telegraphs.count; i++)
            if (!(placed >> i & 1) && (largest < 0 || viewport->telegraphs.items[i].cells >
                                                          viewport->telegraphs.items[largest].cells))
                largest = i;
        if (largest < 0)
            return;
        Telegraph *telegraph = &viewport->telegraphs.items[largest];
        while (telegraph->layer < DEEPEST_LAYER && layers[telegraph->layer] & telegraph->overlaps)
            telegraph->layer++;
        layers[telegraph->layer] |= 1U << largest;
        placed |= 1U << largest;
    }
}

void telegraphs_gather(Viewport *viewport) {
    viewport->telegraphs.count = 0;
    Tile *tile = viewport->tiles.items;
    EACH_POINT (at, viewport->cells) {
        if (tile->cell->danger_at)
            gather_cell(viewport, tile, at);
        tile++;
    }
    EACH (const ActorView, actor, viewport->scene->actors)
        if (actor->conjuring && actor_is_foe(actor))
            add_caster(viewport, actor);
    // What matters of a missile is when it reaches the hero.
    const ActorView *hero = scene_actor(viewport->scene, viewport->scene->hero);
    EACH (Telegraph, telegraph, viewport->telegraphs)
        if (hero && telegraph_covers(viewport, telegraph, hero->at))
            telegraph->lands_at = telegraph_lands_on(telegraph, scene_cell(viewport->scene, hero->at));
    EACH (Telegraph, telegraph, viewport->telegraphs)
        telegraph->place = place_in_order(viewport, telegraph);
    assign_layers(viewport);
}
