// Effects that serve plots and talks. Cards leave them out, so as not to give the story away.
#include "rules/effects/effect_definition.h"
#include "rules/map/perception.h"
#include "rules/narration.h"
#include "rules/report.h"
#include "rules/story/plots.h"

static void set_flag(const EffectCall *call) {
    plots_set_flag(call->world, call->effect->number, true);
}

DEFINE_EFFECT(EFFECT_FLAG) = {
    .name = "flag",
    .parts = PARTS(PART_FLAG(MAIN_FLAG_CODEC)),
    .help = "Sets a plot flag.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = set_flag,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void clear_flag(const EffectCall *call) {
    plots_set_flag(call->world, call->effect->number, false);
}

DEFINE_EFFECT(EFFECT_CLEAR_FLAG) = {
    .name = "clear_flag",
    .parts = PARTS(PART_FLAG(CLEARED_FLAG_CODEC)),
    .help = "Clears a plot flag.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = clear_flag,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void open_talk(const EffectCall *call) {
    jobs_push(&call->world->jobs, &(Job){JOB_TALK, .ref = call->effect->ref});
}

DEFINE_EFFECT(EFFECT_TALK) = {
    .name = "talk",
    .parts = PARTS(PART_RECORD("MONSTER", KIND_MONSTER)),
    .help = "Opens that monster's talk, whether or not it is here.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = open_talk,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void mark_up(const EffectCall *call) {
    StatBlock *keeper = level_living(&call->world->level, call->world->avatar.prompt.speaker);
    if (keeper)
        keeper->markup = int_clamp(keeper->markup + call->amount, LEAST_MARKUP, MOST_MARKUP);
}

DEFINE_EFFECT(EFFECT_MARKUP) = {
    .name = "markup",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "In a talk, adds that percent to the speaker's prices for good.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = mark_up,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

// Whether a line opens with the creature's name and a colon. The name's last word is enough, so that "The
// Bone King:" serves for the Bone King of the Pyre too.
static bool names_speaker(const World *world, const char *line, const StatBlock *block) {
    Span name;
    Span words;
    Span last = {0};
    if (!block->monster || !span_cut(span_of(line), ':', &name, &words))
        return false;
    for (Span word; span_next_piece(&name, " ", &word);)
        last = word.length ? word : last;
    Span own = span_of(world_def(world, block)->head.name);
    for (Span word; last.length && span_next_piece(&own, " ", &word);)
        if (word.length == last.length && !memcmp(word.start, last.start, (size_t)last.length))
            return true;
    return false;
}

// Whomever the line names, or else the monster whose effect it is; NULL for neither.
static const StatBlock *find_speaker(const EffectCall *call) {
    World *world = call->world;
    if (call->user && names_speaker(world, call->effect->text, call->user))
        return call->user;
    EACH_CREATURE (block, &world->level)
        if (names_speaker(world, call->effect->text, block) && perception_shows(world, block))
            return block;
    return call->user && call->user->monster ? call->user : NULL;
}

static void say(const EffectCall *call) {
    World *world = call->world;
    const char *line = call->effect->text;
    if (world->is_scratch || !perception_in_view(world, call->cell))
        return;
    NARRATE(world, INK_SIGIL, msg_data(line));
    const StatBlock *speaker = find_speaker(call);
    if (speaker && (speaker->dead || perception_shows(world, speaker)))
        report_seen(world, (Event){EVENT_SPEECH, .actor = stat_block_id(speaker), .at = speaker->at,
                                   .amount = names_speaker(world, line, speaker), .text = line});
}

DEFINE_EFFECT(EFFECT_SAY) = {
    .name = "say",
    .parts = PARTS(PART_TEXT),
    .help = "Writes a line in the log, and shows it over the monster that it names or belongs to.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = say,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void write_quest_note(const EffectCall *call) {
    plots_write_quest_note(call->world, call->effect->ref, call->effect->text);
}

DEFINE_EFFECT(EFFECT_QUEST_NOTE) = {
    .name = "journal",
    .parts = PARTS(PART_TEXT),
    .help = "Adds a journal entry.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = write_quest_note,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void open_shop(const EffectCall *call) {
    Prompt *prompt = &call->world->avatar.prompt;
    if (prompt->kind == PROMPT_DIALOGUE && level_living(&call->world->level, prompt->speaker))
        *prompt = (Prompt){PROMPT_SHOP, prompt->speaker};
}

DEFINE_EFFECT(EFFECT_SHOP) = {
    .name = "shop",
    .parts = NO_PARTS,
    .help = "Shows the speaker's wares.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = open_shop,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};
