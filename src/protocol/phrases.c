#include "protocol/phrases.h"

#include "content/content.h"

Message msg_rounds_figure(Tick ticks) {
    return msg_tenths(int_divide_up(int_max(ticks, 0), ROUND_TICKS / 10));
}

Message msg_stake(Stake stake) {
    // Translators: orders to the player, on a small label over a thing.
    return stake == STAKE_PROTECT ? MSG_C("stake", "Protect") : MSG_C("stake", "Stop");
}

Message msg_time(Arena *arena, Tick ticks) {
    return message_copy(arena, MSG_N("{n} round", "{n} rounds", msg_rounds_figure(ticks)));
}

Message msg_cells(Arena *arena, Message number) {
    return message_copy(arena, MSG_N("{n} cell", "{n} cells", number));
}

Message msg_percent(Arena *arena, Message number) {
    return msg_ink(number.colour, MSG_IN(arena, "{number}%", number));
}

Message msg_pool(const Content *content, Pool pool) {
    const ResourceDef *def = content_pool(content, pool);
    return msg_ink(def->colours.count ? def->colours.items[0] : INK_GOLD, msg_data(def->head.name));
}

Message msg_record(const Content *content, DefKind kind, DefRef ref) {
    Colour colour = INK_GOLD;
    if (kind == KIND_STATUS)
        colour = content_status(content, ref)->harmful ? INK_BAD : INK_GOOD;
    else if (kind == KIND_DAMAGE_TYPE)
        colour = content_damage_type(content, ref)->colour;
    return msg_ink(colour, msg_data(content_head(content, kind, ref)->name));
}

static Message with_pair(Message pattern, Message *pair, Message first, Message second) {
    pair[0] = first;
    pair[1] = second;
    return message_with(pattern, pair, 2);
}

Message msg_item_from(ItemNameParts *parts, const Content *content, ItemStack item) {
    const AffixRef *affixes = item.make.affixes;
    Message prefix = msg_data(content_affix(content, affixes[AFFIX_PREFIX])->head.name);
    Message suffix = msg_data(content_affix(content, affixes[AFFIX_SUFFIX])->head.name);
    Message name = msg_data(content_item(content, item.def)->head.name);
    if (affixes[AFFIX_PREFIX]) // Translators: "Keen Sword". {prefix:item} agrees with the item's gender.
        name = with_pair(MSG_PATTERN("{prefix} {item}"), parts->prefixed, prefix, name);
    if (affixes[AFFIX_SUFFIX]) // Translators: "Sword of Embers", where the suffix is "of Embers".
        name = with_pair(MSG_PATTERN("{item} {suffix}"), parts->suffixed, name, suffix);
    if (item.make.upgrade)
        name = with_pair(MSG_PATTERN("{item} +{level}"), parts->upgraded, name, msg_int(item.make.upgrade));
    return name;
}

Message msg_item(Arena *arena, const Content *content, ItemStack item) {
    ItemNameParts parts;
    return message_copy(arena, msg_item_from(&parts, content, item));
}
