#include "menus/screens/modding/workshop_lists.h"

#include "content/mods/mod_info.h"

#include <strings.h>

enum { RANK_INNATE = -2, RANK_MODDED = -1 };

static const struct {
    DefKind kind;
    EditKind edit;
    TopicKind topic;
} TABS[WORKSHOP_TAB_COUNT] = {[WORKSHOP_TAB_HERO] = {KIND_CLASS, EDIT_HERO},
                              [WORKSHOP_TAB_FLOOR] = {KIND_FLOOR, EDIT_FLOOR},
                              [WORKSHOP_TAB_FLAGS] = {KIND_PLOT, EDIT_FLAG},
                              [WORKSHOP_TAB_POWERS] = {KIND_POWER, EDIT_POWER, TOPIC_POWER},
                              [WORKSHOP_TAB_GLYPHS] = {KIND_GLYPH, EDIT_GLYPH, TOPIC_GLYPH},
                              [WORKSHOP_TAB_STATUSES] = {KIND_STATUS, EDIT_STATUS, TOPIC_STATUS},
                              [WORKSHOP_TAB_ITEMS] = {KIND_ITEM, EDIT_ITEM, TOPIC_ITEM}};

static SpriteRef sprite_of(const Content *content, DefKind kind, DefRef ref) {
    switch (kind) {
    case KIND_CLASS:
        return content_class(content, ref)->sprite;
    case KIND_POWER:
        return content_power(content, ref)->icon;
    case KIND_GLYPH:
        return content_glyph(content, ref)->overlay.icon;
    case KIND_STATUS:
        return content_status(content, ref)->icon;
    case KIND_ITEM:
        return content_item(content, ref)->icon;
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

Offers workshop_offers(const Ui *ui, WorkshopTab tab, ActorId subject_id) {
    const Game *game = ui->game;
    Arena *arena = ui_arena(ui);
    const Content *content = game_content(game);
    DefKind kind = TABS[tab].kind;
    CreatureDetails subject = workshop_creature(game, subject_id);
    Edit edit = {TABS[tab].edit, 0, workshop_creature(game, 0).stats[STAT_LEVEL], subject.id};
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
                       {TABS[tab].topic, ref},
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
