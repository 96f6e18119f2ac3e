#include "app/cli_floor_picture.h"

#include "app/cli_support.h"
#include "render/renderer.h"

#include <SDL_image.h>
#include <errno.h>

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
                           .side = placement->rebel ? SIDE_ALLY : monster->side,
                           .awareness = placement->awareness,
                           .hp = monster->stats[STAT_MAX_HP],
                           .max_hp = monster->stats[STAT_MAX_HP]};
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
        scene->cells[i] = (CellView){.sight = SIGHT_VISIBLE,
                                     .ground = blueprint->ground[i],
                                     .prop = blueprint->props[i],
                                     .charges = content_terrain(content, blueprint->ground[i])->charges +
                                                content_terrain(content, blueprint->props[i])->charges};
    EACH (const Placement, placement, blueprint->placements)
        show_placement(scene, content, placement);
}

// IMG_SavePNG alone can report success on a full disk, so the stream is ours to check.
static CliStatus write_png(SDL_Surface *sheet, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return cli_fail("cannot write %s: %s", path, strerror(errno));
    bool written = IMG_SavePNG_RW(sheet, SDL_RWFromFP(file, SDL_FALSE), 1) == 0 && !ferror(file);
    bool closed = fclose(file) == 0;
    return written && closed ? CLI_OK : cli_fail("cannot write %s: %s", path, strerror(errno));
}

CliStatus cli_floor_picture(const Content *content, FloorRef floor, const Blueprint *blueprint,
                            const char *path) {
    Scene scene = {0};
    show_blueprint(&scene, content, floor, blueprint);
    Renderer *renderer = renderer_new(content);
    SDL_Surface *sheet = renderer_draw_sheet(renderer, &scene);
    CliStatus status = sheet ? write_png(sheet, path) : cli_fail("cannot draw the floor: %s", SDL_GetError());
    SDL_FreeSurface(sheet);
    renderer_free(renderer);
    scene_free(&scene);
    return status;
}
