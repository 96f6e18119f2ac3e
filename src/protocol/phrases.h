// Small messages that cards, the log and the menus all use. What they return belongs to the arena.
#pragma once

#include "base/formula.h"
#include "protocol/command.h"
#include "protocol/message.h"

// A length of time as a number of rounds, rounded up to a tenth: "2" or "1.4".
Message msg_rounds_figure(Tick ticks);
Message msg_time(Arena *arena, Tick ticks);          // "1 round", "1.4 rounds"
Message msg_cells(Arena *arena, Message number);     // "1 cell", "2–3 cells"
Message msg_percent(Arena *arena, Message number);   // "25%"
Message msg_pool(const Content *content, Pool pool); // "mana", in its colour
Message msg_stake(Stake stake);                      // "Protect"
// A record's name, in the colour that suits its kind.
Message msg_record(const Content *content, DefKind kind, DefRef ref);
// "Keen Sword of Embers +2", without a colour.
Message msg_item(Arena *arena, const Content *content, ItemStack item);
// The same without an arena: its arguments are in `parts`.
typedef struct {
    Message prefixed[2], suffixed[2], upgraded[2];
} ItemNameParts;
Message msg_item_from(ItemNameParts *parts, const Content *content, ItemStack item);

static inline Message msg_interval(Interval span) {
    return msg_range(span.low, span.high);
}
