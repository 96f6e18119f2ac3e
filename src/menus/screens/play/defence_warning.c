#include "menus/screens/play/defence_warning.h"

#include "menus/hud/action_bar.h"

static bool protects(const Traits *traits) {
    EACH (const Modifier, modifier, traits->modifiers) {
        Stat stat = modifier->stat;
        bool is_guard =
            stat == STAT_DEFENSE || stat == STAT_ARMOUR || stat == STAT_REFLECT || stat >= STAT_RESIST;
        if (stat == STAT_DAMAGE_TAKEN ? modifier->amount < 0 : is_guard && modifier->amount > 0)
            return true;
    }
    return false;
}

// The name of the condition if it is a defence that the hero no longer has; otherwise NULL.
static const char *lost_defence(const Ui *ui, ConditionView condition) {
    EACH (const ConditionView, kept, ui->hero.conditions)
        if (kept->status == condition.status && kept->sustained == condition.sustained)
            return NULL;
    const PowerDef *power = content_power(ui->content, condition.sustained);
    const StatusDef *status = content_status(ui->content, condition.status);
    if (condition.sustained)
        return protects(&power->traits) ? power->head.name : NULL;
    return !status->harmful && protects(&status->traits) ? status->head.name : NULL;
}

Line defence_warning_after(const Ui *ui, const HeroView *before, Command command) {
    const Scene *scene = game_scene(ui->game);
    const char *lost = NULL;
    EACH (const ConditionView, condition, before->conditions) {
        bool dismissed = command.kind == COMMAND_USE && command.power == condition->sustained;
        lost = lost || dismissed ? lost : lost_defence(ui, *condition);
    }
    // A short one may have come and gone within the command.
    EACH (const Event, event, game_events(ui->game))
        if (!lost && event->kind == EVENT_STATUS && event->actor == scene->hero)
            lost = lost_defence(ui, (ConditionView){.status = event->ref});
    Line warning = {0};
    bool in_danger = ui->hero.hunted || scene_cell(scene, ui->hero.at)->danger_at;
    if (lost && in_danger)
        line_add(&warning, INK_PLAIN, "%s has ended", lost);
    return warning;
}

void defence_warning_draw(Ui *ui, const Line *warning) {
    enum { OVER_BAR = 80, HEIGHT = 26 }; // clear of the strips that ask questions
    if (!warning->text[0])
        return;
    TextStyle style = centred(style_heavy(15, HUE_WHITE));
    Rect bar = menu_action_bar_rect(ui);
    Rect tag = rect_centred((Point){rect_centre(bar).x, bar.y - OVER_BAR},
                            canvas_text_width(ui->canvas, warning->text, style) + 2 * PADDING, HEIGHT);
    canvas_fill(ui->canvas, tag, paint_opaque(0x8a1f36));
    widget_halo(ui, tag, INK_BAD);
    widget_label(ui, tag, style, warning->text);
}
