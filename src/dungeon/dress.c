// The theme's scatter, over whatever the layout left bare.
#include "dungeon/stages.h"
#include "dungeon/survey.h"

// One roll serves the whole list, so each amount is the percentage of cells that get that terrain.
static TerrainRef roll_scatter(Site *site, RefAmountList scatter) {
    int roll = rng_below(site->rng, 100);
    EACH (const RefAmount, entry, scatter) {
        roll -= entry->amount;
        if (roll < 0)
            return entry->ref;
    }
    return 0;
}

static bool is_wall(const Site *site, Point at, int across, int down) {
    return site_marked(site, (Point){at.x + across, at.y + down}, MARK_WALL);
}

static void dress_floor(Site *site, Point at) {
    bool in_corner = is_wall(site, at, 0, -1) && is_wall(site, at, -1, 0);
    TerrainRef terrain = in_corner ? roll_scatter(site, site->theme->corner_scatter) : 0;
    if (!terrain)
        terrain = roll_scatter(site, site->theme->scatter);
    if (content_terrain_flags(site->content, terrain) & (CELL_SOLID | UNSAFE_CELLS)) {
        if (site_marked(site, at, MARK_PASSAGE) || !survey_can_block(site, at))
            return;
        site_mark(site, at, MARK_TAKEN);
    }
    site_paint(site, at, terrain);
    site_add_loot(site, at, content_terrain(site->content, terrain)->loot);
}

bool build_dressing(Site *site) {
    Rect inside = site_inside(site);
    EACH_POINT (at, inside) {
        if (site_prop(site, at) || site_marked(site, at, MARK_TAKEN | MARK_SPOT))
            continue;
        if (site_ground(site, at) == site->theme->floor)
            dress_floor(site, at);
        else if (site_ground(site, at) == site->theme->wall && !is_wall(site, at, 0, 1))
            site_paint(site, at, roll_scatter(site, site->theme->wall_scatter));
    }
    return true;
}
