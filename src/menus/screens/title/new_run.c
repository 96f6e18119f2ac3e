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
    Message label, value, meaning;
    bool changed;
} Choice;

static void draw_choice(Ui *ui, Rect row, NewRunDeed deed, const Choice *choice) {
    int pitch = (row.width + GAP) / CHOICES;
    Rect rect = {row.x + (int)deed * pitch, row.y, pitch - GAP, row.height};
    bool pointed = ui_add_spot(ui, menu_spot(rect, intent_own((int)deed, 0)));
    widget_well(ui, rect, pointed);
    int indent =
        20 + widget_say(ui, (Point){rect.x + 12, rect.y + 8}, style_text(13, INK_QUIET), choice->label);
    widget_message(ui, (Rect){rect.x + indent, rect.y, rect.width - indent - 12, rect.height},
                   flush_right(style_heavy(15, choice->changed ? INK_SIGIL : INK_PLAIN)), choice->value);
    if (pointed)
        widget_message(ui, (Rect){row.x + 140, rect_bottom(row) + 10, row.width - 280, 30},
                       outlined(centred(style_text(15, INK_PLAIN))), choice->meaning);
}

void new_run_draw(const NewRun *run, Ui *ui, Rect row, const char *usual_name) {
    const RunTerms *terms = &run->terms;
    const DifficultyDef *difficulty = content_difficulty(
        ui->content, terms->difficulty ? terms->difficulty : content_usual_difficulty(ui->content));
    Message seed = msg_verbatim(text_format(ui_arena(ui), "%" PRIu64, run->seed));
    Message returning =
        MSG("You wake at the last waystone, less {percent}% of your gold. Each death cuts the score.",
            msg_int(difficulty->toll));
    const Choice choices[CHOICES] = {
        {MSG("Name"), msg_verbatim(terms->name[0] ? terms->name : usual_name),
         MSG("What the camp will call you."), terms->name[0] != 0},
        {MSG("Difficulty"), msg_data(difficulty->head.name), msg_data(difficulty->head.description),
         !difficulty->usual},
        {MSG("Death"), terms->returns ? MSG("Waystone") : MSG_C("death", "Final"),
         terms->returns ? returning : MSG("One life. Choose this to return to the last waystone instead."),
         terms->returns},
        {terms->daily ? MSG("Daily seed") : MSG("Seed"), run->has_seed ? seed : MSG_C("seed", "Random"),
         terms->daily ? MSG("Everyone who plays today gets these floors.")
                      : MSG("Type a seed, or take today's."),
         run->has_seed}};
    for (int i = 0; i < CHOICES; i++)
        draw_choice(ui, row, (NewRunDeed)i, &choices[i]);
}
