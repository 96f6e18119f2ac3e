#include "menus/screens/title/new_run.h"

#include <inttypes.h>

enum { CHOICES = 4, GAP = 16 };

uint64_t new_run_daily_seed(time_t moment) {
    struct tm date = {0};
    gmtime_r(&moment, &date);
    int digits = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}

typedef struct {
    const char *label, *value, *meaning;
    bool changed;
} Choice;

static void draw_choice(Ui *ui, Rect row, NewRunDeed deed, const Choice *choice) {
    int pitch = (row.width + GAP) / CHOICES;
    Rect rect = {row.x + (int)deed * pitch, row.y, pitch - GAP, row.height};
    bool pointed = ui_add_spot(ui, menu_spot(rect, intent_own((int)deed, 0)));
    widget_well(ui, rect, pointed);
    int indent = 20 + canvas_text(ui->canvas, choice->label, (Point){rect.x + 12, rect.y + 8},
                                  style_text(13, INK_QUIET));
    widget_label(ui, (Rect){rect.x + indent, rect.y, rect.width - indent - 12, rect.height},
                 flush_right(style_heavy(15, choice->changed ? INK_SIGIL : INK_PLAIN)), choice->value);
    if (pointed)
        widget_label(ui, (Rect){row.x + 140, rect_bottom(row) + 10, row.width - 280, 30},
                     outlined(centred(style_text(15, INK_PLAIN))), choice->meaning);
}

void new_run_draw(const NewRun *run, Ui *ui, Rect row, const char *usual_name) {
    const RunTerms *terms = &run->terms;
    const DifficultyDef *difficulty = content_difficulty(
        ui->content, terms->difficulty ? terms->difficulty : content_usual_difficulty(ui->content));
    Line seed = {0};
    Line returning = {0};
    line_add(&seed, INK_PLAIN, "%" PRIu64, run->seed);
    line_add(&returning, INK_PLAIN,
             "You wake at the last waystone, less %d%% of your gold. Each death cuts the score.",
             difficulty->toll);
    const Choice choices[CHOICES] = {
        {"Name", terms->name[0] ? terms->name : usual_name, "What the camp will call you.",
         terms->name[0] != 0},
        {"Difficulty", difficulty->head.name, difficulty->head.description, !difficulty->usual},
        {"Death", terms->returns ? "Waystone" : "Final",
         terms->returns ? returning.text : "One life. Choose this to return to the last waystone instead.",
         terms->returns},
        {terms->daily ? "Daily seed" : "Seed", run->has_seed ? seed.text : "Random",
         terms->daily ? "Everyone who plays today gets these floors." : "Type a seed, or take today's.",
         run->has_seed}};
    for (int i = 0; i < CHOICES; i++)
        draw_choice(ui, row, (NewRunDeed)i, &choices[i]);
}
