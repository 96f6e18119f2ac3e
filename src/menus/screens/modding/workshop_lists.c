// What each tab of the workshop offers. Whatever a mod has added or changed comes first.
#include "content/mods/mod_info.h"
#include "menus/screens/modding/workshop.h"

#include <strings.h>

enum { RANK_INNATE = -2, RANK_MODDED = -1 };

static const struct {
    DefKind kind;
    EditKind edit;
    TopicKind topic;
} TABS[BENCH_TAB_COUNT] = {[BENCH_HERO] = {KIND_CLASS, EDIT_HERO},
                           [BENCH_FLOOR] = {KIND_FLOOR, EDIT_FLOOR},
                           [BENCH_SPAWN] = {KIND_MONSTER, EDIT_SPAWN},
                           [BENCH_GROUND] = {KIND_TERRAIN, EDIT_TERRAIN},
                           [BENCH_FLAGS] = {KIND_PLOT, EDIT_FLAG},
                           [BENCH_POWERS] = {KIND_POWER, EDIT_POWER, TOPIC_POWER},
                           [BENCH_STATUSES] = {KIND_STATUS, EDIT_STATUS, TOPIC_STATUS},
                           [BENCH_ITEMS] = {KIND_ITEM, EDIT_ITEM, TOPIC_ITEM}};

static SpriteRef sprite_of(const Content *content, DefKind kind, DefRef ref) {
    switch (kind) {
    case KIND_CLASS:
        return content_class(content, ref)->sprite;
    case KIND_MONSTER:
        return content_monster(content, ref)->sprite;
    case KIND_POWER:
        return content_power(content, ref)->icon;
    case KIND_STATUS:
        return content_status(content, ref)->icon;
    case KIND_ITEM:
        return content_item(content, ref)->icon;
    case KIND_TERRAIN:
        return terrain_icon(content_terrain(content, ref));
    default:
        return 0;
    }
}

static void add_flags(Offers *offers, Offer offer, const PlotDef *plot, Arena *arena) {
    offer.rank = offer.rank ? offer.rank : (int)offer.edit.ref;
    offer.note = offer.name;
    EACH (const FlagDef, flag, plot->flags) {
        offer.edit.ref = flag->key;
        offer.name = *flag->name ? flag->name : text_format(arena, "%d", flag->id);
        if (flag->id < FIRST_DEFINED_FLAG)
            VEC_PUSH(*offers, offer);
    }
}

static int compare_offers(const void *left, const void *right) {
    const Offer *a = left;
    const Offer *b = right;
    int order = a->rank != b->rank ? a->rank - b->rank : strcasecmp(a->name, b->name);
    return order ? order : strcasecmp(a->note, b->note);
}

Offers bench_offers(const Bench *bench, const Ui *ui) {
    const Game *game = ui->game;
    Arena *arena = ui_arena(ui);
    const Content *content = game_content(game);
    DefKind kind = TABS[bench->tab].kind;
    Specimen subject = workshop_specimen(game, bench->subject);
    Edit edit = {TABS[bench->tab].edit, 0, workshop_specimen(game, 0).stats[STAT_LEVEL], subject.id,
                 bench_cell(bench, game)};
    Offers offers = {0};
    if (kind == KIND_FLOOR)
        VEC_PUSH(offers, (Offer){edit, ui_words(ui, MSG("Empty arena")), "", .rank = -1});
    for (DefRef ref = 1; ref <= content_count(content, kind); ref++) {
        const DefHead *head = content_head(content, kind, ref);
        edit.ref = ref;
        Offer offer = {edit,
                       ui_data(ui, head->name),
                       head->id,
                       sprite_of(content, kind, ref),
                       {TABS[bench->tab].topic, ref},
                       content_is_modded(content, kind, ref) ? RANK_MODDED : 0};
        EACH (const PowerRef, power, subject.innate)
            offer.rank = kind == KIND_POWER && *power == ref ? RANK_INNATE : offer.rank;
        if (kind == KIND_FLOOR) {
            offer.rank = content_floor(content, ref)->depth;
            offer.note = text_format(arena, "%d: %s", offer.rank, head->id);
        }
        if (kind == KIND_PLOT)
            add_flags(&offers, offer, content_plot(content, ref), arena);
        else if (kind != KIND_ITEM || !*content_item(content, ref)->disguises)
            VEC_PUSH(offers, offer);
    }
    if (offers.count)
        qsort(offers.items, (size_t)offers.count, sizeof(Offer), compare_offers);
    return offers;
}
