// The sheet on which a trial gets its hero, its hand and its goal.
#include "menus/screens/modding/painter/painter.h"
#include "tools/workshop/painting/trial_plan.h"

enum { COLUMNS = 12, ROWS = 5, PITCH = 46, ROW = 30, GAP = 4 };

static const Message GOALS[GOAL_COUNT] = {MSG_INIT("Defeat every foe"), MSG_INIT("Reach the exit"),
                                          MSG_INIT("Stay alive for five rounds"),
                                          MSG_INIT("As its file has it")};

// With no search, those of the class and any others that are in the hand.
static bool is_offered(const MenuContext *menus, PowerRef power) {
    const Ui *ui = &menus->ui;
    const TrialPlan *plan = &painter_painting(menus)->label.trial;
    const DefHead *head = &content_power(ui->content, power)->head;
    const char *search = painter_choices(menus)->search;
    ClassRef hero_class = trial_plan_class(plan, ui->content);
    if (*search)
        return control_match(ui, search, ui_data(ui, head->name), head->id);
    return trial_plan_holds(plan, head->id) || content_in_tree(ui->content, hero_class, power) ||
           REFS_INCLUDE(content_class(ui->content, hero_class)->powers, power);
}

static void draw_power(MenuContext *menus, Rect rect, PowerRef power) {
    Ui *ui = &menus->ui;
    const PowerDef *def = content_power(ui->content, power);
    bool is_held = trial_plan_holds(&painter_painting(menus)->label.trial, def->head.id);
    Spot spot = menu_spot(rect, painter_intent(PAINTER_POWER, power));
    spot.topic = (Topic){TOPIC_POWER, power};
    widget_well(ui, rect, ui_add_spot(ui, spot));
    canvas_sprite(ui->canvas, def->icon, rect, paint_opaque(is_held ? HUE_WHITE : INK_QUIET));
    if (is_held)
        widget_halo(ui, rect, INK_GOLD);
}

void hand_draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const TrialPlan *plan = &painter_painting(menus)->label.trial;
    Rect sheet =
        rect_centred(rect_centre(ui->bounds), COLUMNS * PITCH + 2 * PADDING - GAP, 180 + ROWS * PITCH);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Hand and goal")));
    int top = room.y + 2 * (ROW + 2 * GAP) + GAP;
    int count = 0;
    for (PowerRef power = 1; power <= content_count(ui->content, KIND_POWER); power++) {
        int place = is_offered(menus, power) ? count++ - ui->page * COLUMNS * ROWS : -1;
        if (place >= 0 && place < COLUMNS * ROWS)
            draw_power(menus,
                       (Rect){room.x + place % COLUMNS * PITCH, top + place / COLUMNS * PITCH, PITCH - GAP,
                              PITCH - GAP},
                       power);
    }
    ui->page = int_clamp(ui->page, 0, int_max(0, int_divide_up(count, COLUMNS * ROWS) - 1));
    Rect half = {room.x, room.y, room.width / 2 - GAP, ROW};
    control_stepper(ui, half,
                    msg_data(content_class(ui->content, trial_plan_class(plan, ui->content))->head.name),
                    PAINTER_CLASS);
    half.x = rect_right(room) - half.width;
    control_stepper(ui, half, GOALS[plan->goal], PAINTER_GOAL);
    control_field(ui, (Rect){room.x, room.y + ROW + 2 * GAP, room.width, ROW},
                  (TextField){painter_choices(menus)->search, MSG("Search all powers"), true});
    widget_message(ui, (Rect){room.x, rect_bottom(room) - 24, room.width - 120, 24},
                   style_text(13, INK_QUIET), MSG("The hero has only the powers that are lit."));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24}, int_divide_up(count, COLUMNS * ROWS));
    widget_sheet_end(ui, sheet, painter_intent(PAINTER_BACK, 0));
}

void hand_act(MenuContext *menus, PainterButton button, int index) {
    const Content *content = menus->ui.content;
    Painting *painting = painter_painting(menus);
    TrialPlan *plan = &painting->label.trial;
    bool has_own_goal = content_trial(content, painting_record(painting, content))->goal.step_count;
    if (button == PAINTER_POWER)
        trial_plan_switch(plan, content_power(content, index)->head.id);
    else if (button == PAINTER_GOAL)
        plan->goal = (TrialGoal)int_wrap((int)plan->goal + index, GOAL_AS_WRITTEN + has_own_goal);
    else
        trial_plan_set_class(
            plan, content,
            1 + int_wrap(trial_plan_class(plan, content) - 1 + index, content_count(content, KIND_CLASS)));
    painting_touch(painting);
    painter_keep_draft(menus);
}
