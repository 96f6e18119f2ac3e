// Declared in workshop.h: writes the hero's surroundings as the text of a scenario.
#include "tools/workshop/workshop_state.h"

#include <inttypes.h>
#include <string.h>

enum { REACH = 12, MOST_CAST = 26 };

// Characters for a legend. None is a creature's letter, or means something in a row or a legend line.
static const char SYMBOLS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&+-/:;<>?^_{|}";

typedef struct {
    TerrainRef ground, prop;
    HazardRef hazard;
} CellContents;

typedef struct {
    const World *world;
    TextBuffer *out;
    Rect area;
    struct {
        CellContents items[sizeof SYMBOLS - 1];
        int count;
    } contentss;
    struct {
        const StatBlock *items[MOST_CAST];
        int count;
    } cast;
} Writer;

static const char *id_of(const Writer *writer, DefKind kind, DefRef ref) {
    return content_head(writer->world->content, kind, ref)->id;
}

static CellContents contents_at(const Level *level, Point at) {
    const Hazard *hazard = level_first_hazard(level, at);
    return (CellContents){level_cell(level, at)->ground, level_cell(level, at)->prop,
                          hazard ? hazard->def : 0};
}

// '#', '.', or 0 if it takes a legend.
static char plain_symbol(const World *world, CellContents contents) {
    const ThemeDef *theme = content_theme(world->content, world->level.theme);
    if (contents.ground == theme->wall)
        return '#';
    return contents.ground == theme->floor && !contents.prop && !contents.hazard ? '.' : 0;
}

static char terrain_symbol(Writer *writer, Point at) {
    CellContents here = contents_at(&writer->world->level, at);
    if (plain_symbol(writer->world, here))
        return plain_symbol(writer->world, here);
    int index = 0;
    while (index < writer->contentss.count &&
           memcmp(&writer->contentss.items[index], &here, sizeof here) != 0)
        index++;
    if (index == COUNT_OF(writer->contentss.items))
        return grid_has(&writer->world->level.grid, at, CELL_SOLID) ? '#' : '.';
    writer->contentss.items[index] = here;
    writer->contentss.count = int_max(writer->contentss.count, index + 1);
    return SYMBOLS[index];
}

static char symbol_at(Writer *writer, Point at) {
    Rect area = writer->area;
    if (!rect_contains(rect_inset(area, 1), at))
        return '#';
    const StatBlock *block = level_creature_at(&writer->world->level, at);
    if (block && stat_block_is_hero(block))
        return '@';
    if (!block || writer->cast.count == MOST_CAST)
        return terrain_symbol(writer, at);
    writer->cast.items[writer->cast.count] = block;
    return (char)('a' + writer->cast.count++);
}

static void write_legend(const Writer *writer, int symbol, CellContents contents) {
    if (plain_symbol(writer->world, contents))
        return;
    text_add(writer->out, "legend=%c,terrain,%s\n", symbol, id_of(writer, KIND_TERRAIN, contents.ground));
    if (contents.prop)
        text_add(writer->out, "legend=%c,terrain,%s\n", symbol, id_of(writer, KIND_TERRAIN, contents.prop));
    if (contents.hazard)
        text_add(writer->out, "legend=%c,hazard,%s\n", symbol, id_of(writer, KIND_HAZARD, contents.hazard));
}

static void write_map(Writer *writer) {
    const Level *level = &writer->world->level;
    EACH_POINT (at, writer->area)
        text_add(writer->out, "%s%c%s", at.x == writer->area.x ? "row=\"" : "", symbol_at(writer, at),
                 at.x == writer->area.x + writer->area.width - 1 ? "\"\n" : "");
    for (int i = 0; i < writer->contentss.count; i++)
        write_legend(writer, SYMBOLS[i], writer->contentss.items[i]);
    write_legend(writer, '@', contents_at(level, world_hero(writer->world)->at));
    for (int i = 0; i < writer->cast.count; i++)
        write_legend(writer, 'a' + i, contents_at(level, writer->cast.items[i]->at));
}

static bool has_barred_power(const World *world, const StatBlock *block) {
    EACH (const PowerRef, power, world_def(world, block)->powers)
        if (workshop_is_barred(world, block, *power))
            return true;
    return false;
}

static int health_lost(const StatBlock *block) {
    return stat_block_max(block, POOL_HEALTH) - block->pools[POOL_HEALTH];
}

static bool differs_from_record(const World *world, const StatBlock *block) {
    return block->gifts.count || block->learned.count || block->statuses.count || health_lost(block) ||
           block->side != world_def(world, block)->side || has_barred_power(world, block);
}

// Keys that a [class] and a [monster] share.
static void write_changes(const Writer *writer, const StatBlock *block) {
    const World *world = writer->world;
    if (has_barred_power(world, block)) {
        text_add(writer->out, "power=\n");
        EACH (const PowerRef, power, world_def(world, block)->powers)
            if (!workshop_is_barred(world, block, *power))
                text_add(writer->out, "power+=%s\n", id_of(writer, KIND_POWER, *power));
    }
    EACH (const ActiveStatus, status, block->statuses) {
        const char *id = id_of(writer, KIND_STATUS, status->status);
        if (status->ends_at == NEVER)
            text_add(writer->out, "on_spawn+=status,%s,forever\n", id);
        else
            text_add(writer->out, "on_spawn+=status,%s,%d\n", id,
                     int_max(1, active_rounds(status, world->clock)));
        if (status->extra_stacks)
            text_add(writer->out, "on_spawn+=stacks,%s,%d\n", id, status->extra_stacks);
    }
}

// What being an elite added, and will add again when it is spawned as one.
static int elite_health(const World *world, const StatBlock *block) {
    int health = stat_block_max(block, POOL_HEALTH);
    return block->elite
               ? health - int_divide_up(100 * health, content_elite(world->content, block->elite)->health)
               : 0;
}

static void write_monster(const Writer *writer, const StatBlock *block, int letter) {
    text_add(writer->out, "\n[monster]\nid=workshop_%c\nbase=%s\nside=%s\n", letter,
             id_of(writer, KIND_MONSTER, block->monster), SIDE_NAMES[block->side]);
    write_changes(writer, block);
    EACH (const PowerRef, power, block->learned)
        text_add(writer->out, "power+=%s\n", id_of(writer, KIND_POWER, *power));
    EACH (const Modifier, gift, block->gifts)
        text_add(writer->out, "modify+=%s,%d\n", content_stat_name(writer->world->content, gift->stat),
                 gift->amount - (gift->stat == STAT_MAX_HP ? elite_health(writer->world, block) : 0));
    if (health_lost(block))
        text_add(writer->out, "on_spawn+=drain,health,%d\n", health_lost(block));
}

// Ends the line.
static void write_make(const Writer *writer, ItemMake make) {
    text_add(writer->out, ",%d,%d", make.upgrade, make.spent);
    for (AffixPlace place = 0; place < AFFIX_PLACES; place++)
        if (make.affixes[place])
            text_add(writer->out, ",%s", id_of(writer, KIND_AFFIX, make.affixes[place]));
    text_add(writer->out, "\n");
}

static void write_bag(const Writer *writer) {
    const World *world = writer->world;
    InventoryHandle bag = world_hero(world)->inventory;
    for (int i = 0; i < inventory_size(&world->items, bag); i++) {
        const Item *item = inventory_at(&world->items, bag, i);
        const char *id = id_of(writer, KIND_ITEM, item->def);
        if (item_stacks(content_item(world->content, item->def))) {
            text_add(writer->out, "give=%s,%d\n", id, item->count);
        } else {
            text_add(writer->out, "%s=%s", item->worn ? "wear" : "carry", id);
            write_make(writer, item->make);
        }
    }
}

static void write_loot(const Writer *writer) {
    const World *world = writer->world;
    Rect area = writer->area;
    Rect inside = rect_inset(area, 1);
    EACH_POINT (at, inside) {
        InventoryHandle pile = level_pile(&world->level, at);
        for (int i = 0; i < inventory_size(&world->items, pile); i++) {
            const Item *item = inventory_at(&world->items, pile, i);
            text_add(writer->out, "lay=%d,%d,%s,%d", at.x - area.x, at.y - area.y,
                     id_of(writer, KIND_ITEM, item->def), item->count);
            write_make(writer, item->make);
        }
    }
}

static void write_cooldowns(const Writer *writer, const StatBlock *block, int letter) {
    EACH (const Cooldown, cooldown, block->cooldowns) {
        int rounds = stat_block_cooldown_rounds(block, cooldown->power, writer->world->clock);
        if (rounds && !workshop_is_barred(writer->world, block, cooldown->power))
            text_add(writer->out, "cooldown=%c,%s,%d\n", letter, id_of(writer, KIND_POWER, cooldown->power),
                     rounds);
    }
}

static void write_hero(const Writer *writer, const StatBlock *hero) {
    const World *world = writer->world;
    TextBuffer *out = writer->out;
    text_add(out, "class=%s\n", id_of(writer, KIND_CLASS, hero->hero_class));
    if (hero->kit)
        text_add(out, "kit=%s\n", id_of(writer, KIND_KIT, hero->kit));
    if (hero->specialisation)
        text_add(out, "specialisation=%s\n", id_of(writer, KIND_SPECIALISATION, hero->specialisation));
    EACH (const HeldGlyph, held, hero->glyphs)
        if (held->power)
            text_add(out, "glyph=%s,%s\n", id_of(writer, KIND_POWER, held->power),
                     id_of(writer, KIND_GLYPH, held->glyph));
    text_add(out, "hero=level,%d\n", hero->stats[STAT_LEVEL]);
    EACH (const Modifier, gift, hero->gifts)
        if (gift->stat != STAT_LEVEL)
            text_add(out, "hero=%s,%d\n", content_stat_name(world->content, gift->stat),
                     hero->stats[gift->stat]);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        if (stat_block_has_pool(hero, pool))
            text_add(out, "hero=%s,%d\n", content_pool(world->content, pool)->head.id, hero->pools[pool]);
    text_add(out, "hero=gold,%d\nhero=wounds,%d\n", world->avatar.gold, hero->wounds);
    EACH (const PowerRef, power, hero->learned)
        text_add(out, "know=%s\n", id_of(writer, KIND_POWER, *power));
    write_cooldowns(writer, hero, '@');
    write_bag(writer);
}

static void write_creatures(const Writer *writer) {
    for (int i = 0; i < writer->cast.count; i++) {
        const StatBlock *block = writer->cast.items[i];
        if (differs_from_record(writer->world, block))
            text_add(writer->out, "spawn=%c,workshop_%c", 'a' + i, 'a' + i);
        else
            text_add(writer->out, "spawn=%c,%s", 'a' + i, id_of(writer, KIND_MONSTER, block->monster));
        text_add(writer->out, ",%s%s%s\n", AWARENESS_NAMES[block->mind.awareness], block->elite ? "," : "",
                 block->elite ? id_of(writer, KIND_ELITE, block->elite) : "");
        write_cooldowns(writer, block, 'a' + i);
    }
}

char *workshop_write_scenario(const Game *game) {
    TextBuffer text = {0};
    TextBuffer *out = &text;
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    Writer writer = {world, out, level_around(&world->level, hero->at, REACH)};
    text_add(
        out,
        "# Saved in the workshop. Add do= and expect= lines, and run it with: sigildeep scenario FILE\n\n"
        "[scenario]\nseed=%" PRIu64 "\n",
        world->seed);
    write_map(&writer);
    write_creatures(&writer);
    write_hero(&writer, hero);
    write_loot(&writer);
    EACH (const FlagKey, flag, world->flags)
        text_add(out, "do=set_flag %" PRId64 "\n", *flag);
    text_add(out, "expect=hero.alive\n\n[class]\nid=%s\ncarry=\ngear=\n",
             id_of(&writer, KIND_CLASS, hero->hero_class));
    write_changes(&writer, hero);
    for (int i = 0; i < writer.cast.count; i++)
        if (differs_from_record(world, writer.cast.items[i]))
            write_monster(&writer, writer.cast.items[i], 'a' + i);
    return text.items;
}
