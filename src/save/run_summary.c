#include "save/run_summary.h"

#include "base/text.h"
#include "game/builds.h"
#include "protocol/phrases.h"
#include "save/film/last_turns.h"
#include "text/rich_text.h"

#include <inttypes.h>

enum { LAST_LINES = 5 };

typedef struct {
    const Game *game;
    const Content *content;
    Arena *arena;
    const char *text;
    const char *heading; // not written until something comes under it
} Summary;

static void add_under_heading(Summary *summary, const char *separator, const char *entry) {
    summary->text = summary->heading
                        ? text_format(summary->arena, "%s\n\n%s\n%s", summary->text, summary->heading, entry)
                        : text_format(summary->arena, "%s%s%s", summary->text, separator, entry);
    summary->heading = NULL;
}

static void add_line(Summary *summary, const char *line) {
    add_under_heading(summary, "\n", line);
}

static const char *english(const Summary *summary, Message message) {
    return rich_text(NULL, message, summary->arena).text;
}

static void write_outline(Summary *summary, const PastRun *past) {
    Arena *arena = summary->arena;
    RunView run = game_run(summary->game);
    HeroView hero;
    game_hero(summary->game, &hero);
    const char *calling = hero.specialisation
                              ? content_specialisation(summary->content, hero.specialisation)->head.name
                              : content_class(summary->content, run.hero_class)->head.name;
    summary->text = text_format(arena, "%s, level %d %s", past->name, hero.stats[STAT_LEVEL], calling);
    add_line(summary, text_format(arena, "%s. Score %d.",
                                  past->fate ? english(summary, past->fate->message) : "", past->score));
    add_line(summary, text_format(arena, "Deepest floor %d, turns %d, kills %d, bosses %d, gold %d.",
                                  content_stated_depth(summary->content, run.deepest), run.turn, run.kills,
                                  run.bosses_slain, hero.gold));
    add_line(summary, text_format(arena, "%s, %s %" PRIu64 ", %s.",
                                  content_difficulty(summary->content, run.terms.difficulty)->head.name,
                                  past->daily ? "daily seed" : "seed", run.seed, past->date));
    if (run.terms.revision)
        add_line(summary, text_format(arena, "Revision %d: %s", run.terms.revision,
                                      content_revision(summary->content, run.terms.revision)->line));
    if (run.terms.returns)
        add_line(summary, text_format(arena, "Returns to a waystone: %d.", run.deaths));
    if (*content_mod_names(summary->content))
        add_line(summary, text_format(arena, "Mods: %s.", content_mod_names(summary->content)));
}

static void write_belongings(Summary *summary) {
    PowerRef powers[MAX_KNOWN_POWERS];
    summary->heading = "Powers:";
    for (int i = 0, count = game_usable_powers(summary->game, powers, MAX_KNOWN_POWERS); i < count; i++)
        if (game_power(summary->game, powers[i]).count < 0)
            add_under_heading(summary, ", ", content_power(summary->content, powers[i])->head.name);
    GlyphList glyphs;
    game_glyphs(summary->game, &glyphs);
    summary->heading = "Glyphs:";
    EACH (const HeldGlyph, held, glyphs)
        if (held->power)
            add_under_heading(summary, ", ",
                              text_format(summary->arena, "%s %s",
                                          content_head(summary->content, KIND_GLYPH, held->glyph)->name,
                                          content_power(summary->content, held->power)->head.name));
    int stacks = game_item_count(summary->game);
    ItemView *bag = arena_alloc(summary->arena, (size_t)stacks * sizeof *bag);
    summary->heading = "Worn:";
    for (int i = 0, count = game_bag(summary->game, bag, stacks); i < count; i++)
        if (bag[i].worn)
            add_under_heading(
                summary, ", ",
                english(summary, msg_item(summary->arena, summary->content, item_view_stack(&bag[i]))));
}

static void write_quests(Summary *summary) {
    int most = content_count(summary->content, KIND_PLOT) + 1; // and the notes that no plot wrote
    QuestView *quests = arena_alloc(summary->arena, (size_t)most * sizeof *quests);
    summary->heading = "Quests done:";
    for (int i = 0, count = game_quests(summary->game, quests, most); i < count; i++)
        if (quests[i].state == QUEST_RESOLVED)
            add_under_heading(summary, ", ", content_plot(summary->content, quests[i].plot)->head.name);
}

static void write_end(Summary *summary, Film *film) {
    LastTurns last = film ? film_last_turns(film, film_length(film)) : (LastTurns){0};
    summary->heading = "Damage in the last turns:";
    EACH (const Harm, harm, last.harms)
        add_under_heading(summary, ", ",
                          text_format(summary->arena, "%s %d",
                                      english(summary, harm_name(summary->arena, film_content(film), harm)),
                                      harm->damage));
    summary->heading = "At the end:";
    for (int age = LAST_LINES - 1; age >= 0; age--)
        if (scene_log_line(game_scene(summary->game), age))
            add_line(summary, english(summary, *scene_log_line(game_scene(summary->game), age)));
}

const char *run_summary_write(const Game *game, const PastRun *past, Film *film, Arena *arena) {
    Summary summary = {game, game_content(game), arena};
    write_outline(&summary, past);
    write_belongings(&summary);
    write_quests(&summary);
    write_end(&summary, film);
    return text_format(arena, "%s\n", summary.text);
}
