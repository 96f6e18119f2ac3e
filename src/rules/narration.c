#include "rules/narration.h"

#include "rules/map/perception.h"
#include "rules/report.h"

void narrate(World *world, const Line *line) {
    if (world->is_scratch)
        return;
    if (world->log.count == LOG_LINES)
        REMOVE_AT(world->log, 0);
    world->log.items[world->log.count++] = *line;
    report_event(world, &(Event){EVENT_MESSAGE, .line = *line});
}

void narrate_text(World *world, Colour colour, const char *text) {
    Line line = {0};
    line_add(&line, colour, "%s", text);
    narrate(world, &line);
}

void narrate_hero(World *world, const char *before, Colour colour, const char *name, const char *after) {
    if (world->is_scratch)
        return;
    Line line = {0};
    line_add(&line, INK_PLAIN, "You %s ", before);
    line_add(&line, colour, "%s", name);
    line_add(&line, INK_PLAIN, "%s", after);
    narrate(world, &line);
}

Line narration_name(const World *world, const StatBlock *block) {
    Line name = {0};
    if (block->elite)
        line_add(&name, INK_PLAIN, "%s ", content_elite(world->content, block->elite)->head.name);
    line_add(&name, INK_PLAIN, "%s", world_def(world, block)->head.name);
    return name;
}

Line narration_subject(const World *world, const StatBlock *block, const char *verb,
                       const char *third_person) {
    Line line = {0};
    if (stat_block_is_hero(block))
        line_add(&line, INK_PLAIN, "You%s", verb);
    else
        line_add(&line, INK_PLAIN, "%s%s%s", world_def(world, block)->proper ? "" : "The ",
                 narration_name(world, block).text, third_person);
    return line;
}

void narrate_deed(World *world, const StatBlock *block, const char *verb, const char *third_person,
                  Colour colour, const char *name, const char *mark) {
    if (world->is_scratch || !perception_shows(world, block))
        return;
    Line line = narration_subject(world, block, verb, third_person);
    line_add(&line, colour, "%s", name);
    line_add(&line, INK_PLAIN, "%s", mark);
    narrate(world, &line);
}
