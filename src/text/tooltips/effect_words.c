#include "text/tooltips/effect_words.h"

#include "rules/combat/combat.h"
#include "text/tooltips/formula.h"

// An effect, with the parts that its wording may use.
typedef struct {
    const Voice *voice;
    Arena *arena;
    const Effect *effect;
    Amount amount;
    bool is_open;   // the amount is words, not a number
    Message number; // or those words
    Message who;    // its recipient
    Message record; // the one that it names
} Wording;

static Message number_in(const Wording *w, Colour colour) {
    return w->is_open ? w->number : msg_ink(colour, w->number);
}

static Message distance(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "as many cells as {amount}", w->number)
                      : msg_cells(w->arena, number_in(w, INK_GOLD));
}

static Message rounds(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "as many rounds as {amount}", w->number)
                      : message_copy(w->arena, MSG_N("{n} round", "{n} rounds", w->number));
}

// Of an amount in ticks.
static Message duration(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "as many ticks as {amount}", w->number)
                      : msg_time(w->arena, w->amount.known.high);
}

static Message counted_record(const Wording *w) {
    return w->effect->number > 1
               ? MSG_IN(w->arena, "{count} × {name}", msg_int((int)w->effect->number), w->record)
               : w->record;
}

static Message user(const Wording *w) {
    return role_object(w->voice->user);
}

// Whether something made in a cell is made under a creature, and not where the power was aimed.
static bool is_underfoot(const Wording *w) {
    return w->effect->to != TO_DEFAULT && w->effect->to != TO_CELL;
}

static Message damage_words(const Wording *w) {
    const Subjects *subjects = &w->voice->subjects;
    const World *world = subjects->world;
    Caster caster = subjects->caster ? *subjects->caster : caster_of(world->content, subjects->user);
    DamageTypeRef type = caster_damage_type(&caster, w->effect);
    Message name = msg_record(world->content, KIND_DAMAGE_TYPE, type);
    Interval span = w->amount.known;
    if (w->is_open)
        return MSG_IN(w->arena, "deals {type:lower} damage to {who} equal to {amount}", name, w->who,
                      w->number);
    if (subjects->target && voice_recipient(w->voice, w->effect) == ROLE_YOU) {
        span.low = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.low, 100});
        span.high = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.high, 100});
    }
    return MSG_IN(w->arena, "deals {amount} {type:lower} damage to {who}",
                  msg_ink(name.colour, msg_interval(span)), name, w->who);
}

static Message heal_words(const Wording *w) {
    return MSG_IN(w->arena, "heals {who} for {amount}", w->who, number_in(w, INK_GOOD));
}

static Message mend_words(const Wording *w) {
    if (w->is_open)
        return MSG_IN(w->arena, "mends wounds on {who} equal to {amount}", w->who, w->number);
    return message_copy(w->arena, MSG_N("mends {n} wound on {who}", "mends {n} wounds on {who}",
                                        number_in(w, INK_GOOD), w->who));
}

static Message restore_words(const Wording *w) {
    Message pool = msg_pool(w->effect->pool);
    return w->is_open
               ? MSG_IN(w->arena, "restores {pool} to {who} equal to {amount}", pool, w->who, w->number)
               : MSG_IN(w->arena, "restores {amount} {pool} to {who}", number_in(w, INK_GOOD), pool, w->who);
}

static Message drain_words(const Wording *w) {
    Message pool = msg_pool(w->effect->pool);
    return w->is_open
               ? MSG_IN(w->arena, "drains {pool} from {who} equal to {amount}", pool, w->who, w->number)
               : MSG_IN(w->arena, "drains {amount} {pool} from {who}", number_in(w, INK_BAD), pool, w->who);
}

static Message status_words(const Wording *w) {
    if (w->amount.known.low >= ENDLESS_ROUNDS)
        return MSG_IN(w->arena, "puts {status} on {who} with no time limit", w->record, w->who);
    return MSG_IN(w->arena, "puts {status} on {who} for {time}", w->record, w->who, rounds(w));
}

static Message cure_words(const Wording *w) {
    return MSG_IN(w->arena, "ends {status} on {who}", w->record, w->who);
}

static Message spawn_words(const Wording *w) {
    if (w->effect->ref_kind == KIND_MONSTER)
        return is_underfoot(w)
                   ? MSG_IN(w->arena, "summons {monsters} beside {who}", counted_record(w), w->who)
                   : MSG_IN(w->arena, "summons {monsters}", counted_record(w));
    return is_underfoot(w) ? MSG_IN(w->arena, "creates {hazards} under {who}", counted_record(w), w->who)
                           : MSG_IN(w->arena, "creates {hazards}", counted_record(w));
}

static Message push_words(const Wording *w) {
    return MSG_IN(w->arena, "pushes {who} back {distance}", w->who, distance(w));
}

static Message pull_words(const Wording *w) {
    return MSG_IN(w->arena, "pulls {who} up to {distance} nearer", w->who, distance(w));
}

static Message teleport_words(const Wording *w) {
    if (formula_given(&w->effect->amount))
        return MSG_IN(w->arena, "teleports {who} to a random cell within {distance}", w->who, distance(w));
    return MSG_IN(w->arena, "teleports {who} to the aimed cell",
                  w->effect->to == TO_DEFAULT ? user(w) : w->who);
}

static Message terrain_words(const Wording *w) {
    return is_underfoot(w) ? MSG_IN(w->arena, "leaves {terrain} under {who}", w->record, w->who)
                           : MSG_IN(w->arena, "leaves {terrain}", w->record);
}

static Message siege_words(const Wording *w) {
    return MSG_IN(w->arena, "breaks walls");
}

static Message reveal_words(const Wording *w) {
    return MSG_IN(w->arena, "reveals the map and its traps within {distance}", distance(w));
}

static Message delay_words(const Wording *w) {
    return MSG_IN(w->arena, "delays {who} by {time}", w->who, duration(w));
}

static Message hasten_words(const Wording *w) {
    Message action = role_owning(w->arena, voice_recipient(w->voice, w->effect), MSG("next action"));
    return MSG_IN(w->arena, "brings {action} forward by {time}", action, duration(w));
}

static Message power_words(const Wording *w) {
    if (voice_recipient(w->voice, w->effect) == w->voice->user && w->effect->to != TO_CELL)
        return MSG_IN(w->arena, "sets off {power}", w->record);
    return w->effect->to == TO_CELL ? MSG_IN(w->arena, "sets off {power} where it lands", w->record)
                                    : MSG_IN(w->arena, "sets off {power} on {who}", w->record, w->who);
}

static Message echo_words(const Wording *w) {
    return MSG_IN(w->arena, "copies the last power cast by {who}", w->who);
}

static Message barrier_words(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "gives {who} a barrier equal to {amount}", w->who, w->number)
                      : MSG_IN(w->arena, "gives {who} a barrier that absorbs {amount} damage", w->who,
                               number_in(w, INK_GOOD));
}

static Message recharge_words(const Wording *w) {
    Message cooldowns = role_owning(w->arena, voice_recipient(w->voice, w->effect), MSG("other cooldowns"));
    if (w->amount.known.high < 0)
        return MSG_IN(
            w->arena, "lengthens {cooldowns} by {time}", cooldowns,
            MSG_N("{n} round", "{n} rounds", msg_range(-w->amount.known.high, -w->amount.known.low)));
    return MSG_IN(w->arena, "shortens {cooldowns} by {time}", cooldowns, rounds(w));
}

static Message cleanse_words(const Wording *w) {
    return MSG_IN(w->arena, "ends every harmful status on {who}", w->who);
}

static Message dispel_words(const Wording *w) {
    return MSG_IN(w->arena, "strips helpful statuses, barriers and sustained powers from {who}", w->who);
}

static Message slay_words(const Wording *w) {
    return MSG_IN(w->arena, "kills {who}", w->who);
}

static Message morph_words(const Wording *w) {
    return MSG_IN(w->arena, "turns {who} into {monster}", w->who, w->record);
}

static Message swap_words(const Wording *w) {
    return w->voice->user == ROLE_YOU ? MSG_IN(w->arena, "swaps you with {who}", w->who)
                                      : MSG_IN(w->arena, "swaps places with {who}", w->who);
}

static Message rush_words(const Wording *w) {
    return w->voice->user == ROLE_YOU ? MSG_IN(w->arena, "carries you forward up to {distance}", distance(w))
                                      : MSG_IN(w->arena, "rushes forward up to {distance}", distance(w));
}

static Message steal_words(const Wording *w) {
    return MSG_IN(w->arena, "steals an item from {who}", w->who);
}

static Message steal_gold_words(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "steals gold from you equal to {amount}", w->number)
                      : MSG_IN(w->arena, "steals {amount} gold from you", number_in(w, INK_GOLD));
}

static Message noise_words(const Wording *w) {
    return MSG_IN(w->arena, "wakes and draws monsters within {distance}", distance(w));
}

static Message replace_words(const Wording *w) {
    return MSG_IN(w->arena, "turns all {terrain} into {replacement}", w->record,
                  msg_record(voice_content(w->voice), KIND_TERRAIN, w->effect->replacement));
}

static Message clear_words(const Wording *w) {
    return MSG_IN(w->arena, "clears away {hazard}", w->record);
}

static Message drain_sigil_words(const Wording *w) {
    return MSG_IN(w->arena, "drains a charge from a sigil");
}

static Message give_words(const Wording *w) {
    return MSG_IN(w->arena, "gives you {items}", counted_record(w));
}

static Message take_words(const Wording *w) {
    return MSG_IN(w->arena, "takes {items} from you", counted_record(w));
}

static Message identify_words(const Wording *w) {
    return MSG_IN(w->arena, "identifies everything that you carry");
}

static Message refill_words(const Wording *w) {
    if (w->is_open)
        return MSG_IN(w->arena, "gives each of your wands charges equal to {amount}", w->number);
    return message_copy(w->arena, MSG_N("gives each of your wands {n} charge",
                                        "gives each of your wands {n} charges", number_in(w, INK_GOLD)));
}

static Message upgrade_words(const Wording *w) {
    return MSG_IN(w->arena, "upgrades the item in your {slot} slot", w->record);
}

static Message enchant_words(const Wording *w) {
    return MSG_IN(w->arena, "enchants the item in your {slot} slot", w->record);
}

static Message gold_words(const Wording *w) {
    if (w->amount.known.high < 0)
        return MSG_IN(w->arena, "costs you {amount} gold",
                      msg_range(-w->amount.known.high, -w->amount.known.low));
    return w->is_open ? MSG_IN(w->arena, "gives you gold equal to {amount}", w->number)
                      : MSG_IN(w->arena, "gives you {amount} gold", number_in(w, INK_GOLD));
}

static Message xp_words(const Wording *w) {
    return w->is_open ? MSG_IN(w->arena, "gives you experience equal to {amount}", w->number)
                      : MSG_IN(w->arena, "gives you {amount} experience", number_in(w, INK_GOLD));
}

static Message learn_words(const Wording *w) {
    return MSG_IN(w->arena, "teaches you {power}", w->record);
}

static Message forget_words(const Wording *w) {
    return MSG_IN(w->arena, "makes you forget {power}", w->record);
}

static Message respec_words(const Wording *w) {
    return MSG_IN(w->arena, "gives back every point that you have spent");
}

static Message side_words(const Wording *w) {
    static const Message sides[] = {
        [SIDE_HOSTILE] = MSG_INIT("turns every {monster} on this floor against you"),
        [SIDE_NEUTRAL] = MSG_INIT("makes every {monster} on this floor neutral"),
        [SIDE_ALLY] = MSG_INIT("makes every {monster} on this floor your ally"),
        [SIDE_PARTY] = MSG_INIT("makes every {monster} on this floor join your party"),
        [SIDE_WILD] = MSG_INIT("turns every {monster} on this floor against everyone"),
        [SIDE_RIVAL] = MSG_INIT("turns every {monster} on this floor against both you and your foes")};
    return message_copy(w->arena, MSG_WITH(sides[w->effect->side], w->record));
}

static Message dismiss_words(const Wording *w) {
    return content_monster(voice_content(w->voice), w->effect->ref)->proper
               ? MSG_IN(w->arena, "makes {person} leave this floor", w->record)
               : MSG_IN(w->arena, "makes every {monster} leave this floor", w->record);
}

// Those without a wording serve plots and talks, but for `modify`, which is shown among the modifiers.
static Message (*const WORDINGS[EFFECT_KIND_COUNT])(const Wording *) = {
    [EFFECT_DAMAGE] = damage_words,     [EFFECT_HEAL] = heal_words,
    [EFFECT_MEND] = mend_words,         [EFFECT_RESTORE] = restore_words,
    [EFFECT_DRAIN] = drain_words,       [EFFECT_STATUS] = status_words,
    [EFFECT_CURE] = cure_words,         [EFFECT_SPAWN] = spawn_words,
    [EFFECT_PUSH] = push_words,         [EFFECT_PULL] = pull_words,
    [EFFECT_TELEPORT] = teleport_words, [EFFECT_TERRAIN] = terrain_words,
    [EFFECT_SIEGE] = siege_words,       [EFFECT_REVEAL] = reveal_words,
    [EFFECT_DELAY] = delay_words,       [EFFECT_HASTEN] = hasten_words,
    [EFFECT_POWER] = power_words,       [EFFECT_ECHO] = echo_words,
    [EFFECT_BARRIER] = barrier_words,   [EFFECT_RECHARGE] = recharge_words,
    [EFFECT_CLEANSE] = cleanse_words,   [EFFECT_DISPEL] = dispel_words,
    [EFFECT_SLAY] = slay_words,         [EFFECT_MORPH] = morph_words,
    [EFFECT_SWAP] = swap_words,         [EFFECT_RUSH] = rush_words,
    [EFFECT_STEAL] = steal_words,       [EFFECT_STEAL_GOLD] = steal_gold_words,
    [EFFECT_NOISE] = noise_words,       [EFFECT_REPLACE] = replace_words,
    [EFFECT_CLEAR] = clear_words,       [EFFECT_DRAIN_SIGIL] = drain_sigil_words,
    [EFFECT_GIVE] = give_words,         [EFFECT_TAKE] = take_words,
    [EFFECT_IDENTIFY] = identify_words, [EFFECT_REFILL] = refill_words,
    [EFFECT_UPGRADE] = upgrade_words,   [EFFECT_ENCHANT] = enchant_words,
    [EFFECT_GOLD] = gold_words,         [EFFECT_XP] = xp_words,
    [EFFECT_LEARN] = learn_words,       [EFFECT_FORGET] = forget_words,
    [EFFECT_RESPEC] = respec_words,     [EFFECT_SIDE] = side_words,
    [EFFECT_DISMISS] = dismiss_words,
};

// What a player must know, whatever `quiet` says: that a status ends, or that the effect's owner suffers.
static bool must_be_told(const Voice *voice, const Effect *effect) {
    EffectKind kind = effect->kind;
    bool harms = kind == EFFECT_DAMAGE || kind == EFFECT_DRAIN || kind == EFFECT_SLAY ||
                 kind == EFFECT_DISPEL || kind == EFFECT_DELAY ||
                 (kind == EFFECT_STATUS && content_status(voice_content(voice), effect->ref)->harmful);
    Role recipient = voice_recipient(voice, effect);
    return kind == EFFECT_CURE || kind == EFFECT_TAKE || kind == EFFECT_FORGET ||
           (harms && (recipient == voice->user || recipient == ROLE_YOU));
}

Message effect_words(const Voice *voice, const Effect *effect) {
    if ((effect->quiet && !must_be_told(voice, effect)) || (!WORDINGS[effect->kind] && !*effect->says))
        return (Message){0};
    Wording wording = {voice, voice->arena, effect, amount_of(voice, &effect->amount)};
    wording.is_open = amount_is_open(&wording.amount);
    wording.number = amount_lead(voice, &wording.amount);
    if (*effect->says)
        return message_copy(voice->arena, MSG_WITH(msg_data(effect->says), number_in(&wording, INK_GOLD)));
    wording.who = role_object(voice_recipient(voice, effect));
    if (effect->ref)
        wording.record = msg_record(voice_content(voice), effect->ref_kind, effect->ref);
    Message words = amount_finish(voice, &wording.amount, WORDINGS[effect->kind](&wording));
    if (effect->chance < 100)
        words = MSG_IN(voice->arena, "{effect} ({percent}% chance)", words, msg_int(effect->chance));
    return condition_applied(voice, words, &effect->condition);
}
