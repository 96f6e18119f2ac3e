#include "app/floor_picture.h"

#include "render/gfx/png_file.h"
#include "render/map/renderer.h"

#include <stdio.h>

static void show_placement(Scene *scene, const Content *content, const Placement *placement) {
    CellView *cell = &scene->cells[placement->at.y * scene->width + placement->at.x];
    if (placement->kind == KIND_HAZARD) {
        cell->hazard = placement->ref;
    } else if (placement->kind == KIND_ITEM) {
        if (!terrain_hides_loot(content_terrain(content, cell->prop)))
            cell->loot = placement->ref;
    } else {
        const CreatureDef *monster = content_monster(content, placement->ref);
        ActorView actor = {.id = scene->actors.count + 1,
                           .monster = placement->ref,
                           .elite = placement->elite,
                           .at = placement->at,
                           .awareness = placement->awareness,
                           .hp = monster->stats[STAT_MAX_HP],
                           .max_hp = monster->stats[STAT_MAX_HP]};
        actor_view_set_side(&actor, placement->defects_to ? placement->defects_to : monster->side);
        VEC_PUSH(scene->actors, actor);
    }
}

static void show_blueprint(Scene *scene, const Content *content, FloorRef floor, const Blueprint *blueprint) {
    FloorView view = {.floor = floor,
                      .theme = blueprint->theme,
                      .width = blueprint->width,
                      .height = blueprint->height,
                      .twist = blueprint->twist};
    scene_apply(scene, &(Event){.kind = EVENT_FLOOR, .floor = view});
    for (int i = 0; i < scene->width * scene->height; i++)
        scene->cells[i] =
            (CellView){.sight = SIGHT_VISIBLE,
                       .ground = blueprint->ground[i],
                       .prop = blueprint->props[i],
                       .charges = content_cell_charges(content, blueprint->ground[i], blueprint->props[i])};
    EACH (const Placement, placement, blueprint->placements)
        show_placement(scene, content, placement);
}

bool floor_picture_write(const Content *content, FloorRef floor, const Blueprint *blueprint,
                         const char *path) {
    Scene scene = {0};
    show_blueprint(&scene, content, floor, blueprint);
    Renderer *renderer = renderer_new(content);
    SDL_Surface *sheet = renderer_draw_sheet(renderer, &scene);
    bool written = sheet && png_file_write(sheet, path);
    if (!sheet)
        fprintf(stderr, "sigildeep: cannot draw the floor: %s\n", SDL_GetError());
    else if (!written)
        fprintf(stderr, "sigildeep: cannot write %s: %s\n", path, SDL_GetError());
    SDL_FreeSurface(sheet);
    renderer_free(renderer);
    scene_free(&scene);
    return written;
}
