#include "menus/screens/film/picture.h"

#include "menus/screens/film/damage.h"

#include <string.h>

enum { FACE = 74, METER_WIDTH = 184, METER_PITCH = 20, STATUS_SIZE = 30, STATUSES_ACROSS = 8 };
enum { LOG_WIDTH = 340, SHOWN_LINES = 8, OLD_LINES = 4, LONGEST_LINE = 1500 };

static void draw_pool(Ui *ui, Rect rect, Pool pool, int current, int max) {
    widget_meter(ui, rect, current, max, pool_ramp(ui->content, pool, ui->settings->of[SETTING_COLOUR_SAFE]));
    Point at = {rect.x + 6, rect.y};
    at.x += widget_text(ui, at, outlined(style_heavy(14, HUE_WHITE)), "%d", int_max(0, current));
    widget_text(ui, (Point){at.x + 4, at.y + 2}, outlined(style_heavy(12, INK_PLAIN)), "/ %d", max);
}

// These two return where they end.
static int draw_statuses(Ui *ui, int top, const ActorView *hero) {
    int bottom = top;
    for (int i = 0; i < VIEW_STATUSES && hero->statuses[i]; i++) {
        const StatusDef *status = content_status(ui->content, hero->statuses[i]);
        Rect rect = {MARGIN + i % STATUSES_ACROSS * (STATUS_SIZE + 4),
                     top + i / STATUSES_ACROSS * (STATUS_SIZE + 4), STATUS_SIZE, STATUS_SIZE};
        widget_icon(ui, rect, status->icon, status->harmful ? INK_BAD : INK_GOOD);
        if (hero->extra_stacks[i])
            widget_stacks(ui, rect, hero->extra_stacks[i] + 1);
        bottom = rect_bottom(rect) + 7;
    }
    return bottom;
}

static int draw_hero(Ui *ui, const Film *film, const ActorView *hero) {
    const FilmFacts *facts = film_facts(film);
    int pools = 1;
    for (int i = 0; i < COUNT_OF(facts->pools); i++)
        pools += facts->pools[i].resource != 0;
    Rect panel = {MARGIN, MARGIN, SIDE_WIDTH, 38 + int_max(3, pools) * METER_PITCH};
    Rect meter = {panel.x + FACE + 23, panel.y + 29, METER_WIDTH, 17};
    hud_draw_hero_card(ui, panel, film_hero_name(film), facts->level);
    draw_pool(ui, meter, POOL_HEALTH, hero->hp, hero->max_hp);
    if (hero->barrier > 0)
        widget_barrier(ui, meter, hero->barrier, hero->max_hp);
    for (const FilmPool *pool = facts->pools; pool < facts->pools + COUNT_OF(facts->pools); pool++) {
        meter.y += pool->resource ? METER_PITCH : 0;
        if (pool->resource)
            draw_pool(ui, meter, pool->resource - 1, pool->current, pool->max);
    }
    return rect_bottom(panel) + 7;
}

// The newest line is lowest. All those of the latest step are bright, and the few before them faint.
static void draw_log(Ui *ui, const Projector *projector, int ceiling, int foot) {
    int fresh = ui->shown->log_count - projector->lines_before;
    int most = projector->playing && !projector_nears_death(projector) ? SHOWN_LINES : LOG_LINES;
    Point at = {ui->bounds.width - MARGIN - LOG_WIDTH, foot};
    for (int age = 0; age < int_clamp(fresh, OLD_LINES, most) && scene_log_line(ui->shown, age); age++) {
        TextStyle style = outlined(style_text(14, INK_PLAIN));
        style.paint = paint_faded(INK_PLAIN, age < fresh ? 100 : 62);
        RichText words = ui_rich(ui, *scene_log_line(ui->shown, age));
        if (strlen(words.text) > LONGEST_LINE)
            return;
        int height = canvas_rich_text(ui->canvas, words, at, LOG_WIDTH - 6, style, false) + 3;
        at.y -= height;
        if (at.y < ceiling)
            return;
        canvas_fill(ui->canvas, (Rect){at.x - 6, at.y - 2, LOG_WIDTH + 6, height}, paint_faded(HUE_INK, 80));
        canvas_rich_text(ui->canvas, words, at, LOG_WIDTH - 6, style, true);
    }
}

static void draw_hud(Ui *ui, FilmHud *hud, const Projector *projector, int foot) {
    const ActorView *hero = scene_actor(ui->shown, ui->shown->hero);
    const FilmFacts *facts = film_facts(projector->film);
    hero = hero ? hero : &(ActorView){0};
    ui->hero =
        (HeroView){.at = hero->at, .gold = facts->gold, .hunter_rounds = -1, .sealed = facts->arena.width};
    int top = draw_hero(ui, projector->film, hero);
    // The sheet keeps its place as statuses come and go.
    top = int_max(draw_statuses(ui, top, hero), top + STATUS_SIZE + 7);
    if (projector_nears_death(projector))
        film_draw_damage(ui, (Rect){MARGIN, top, SIDE_WIDTH, foot - top}, &projector->last_turns,
                         projector_place(projector));
    hud_draw_map(ui);
    hud_draw_boss(ui, &hud->boss_bar);
    if (projector_nears_death(projector))
        hud->banner = (Banner){ui->shown->floor}; // as if it had been shown long ago
    hud_draw_banner(ui, &hud->banner, &hud->boss_bar);
    draw_log(ui, projector, rect_bottom(hud_map_rect(ui)) + MARGIN, foot);
    if (facts->state == RUN_WON && !playback_moving(projector->playback, projector->clock))
        hud_draw_heading(ui, TIMELINE_HEIGHT, ui_words(ui, MSG("Victory")),
                         ui_words(ui, MSG_N("After {n} turn", "After {n} turns", msg_int(facts->turn))),
                         INK_GOLD, 100);
    herald_draw(&hud->herald, ui, playback_ceremonies(projector->playback), projector->renderer);
}

// The HUD's own parts draw from the Ui, so they are given one that shows the film. It declares no spots.
void film_draw_picture(Ui *ui, FilmHud *hud, const Projector *projector, int foot) {
    Rect covers[] = {{0, foot, ui->bounds.width, ui->bounds.height - foot}, hud_map_rect(ui)};
    MapMarks marks = {.arena = film_facts(projector->film)->arena, .covers = {covers, COUNT_OF(covers)}};
    renderer_draw(projector->renderer, ui->canvas, projector->playback, &marks, projector->clock);
    Ui screening = {.canvas = ui->canvas,
                    .content = ui->content,
                    .shown = playback_scene(projector->playback),
                    .settings = ui->settings,
                    .bounds = ui->bounds,
                    .now = projector->clock,
                    .inert = true};
    draw_hud(&screening, hud, projector, foot);
    VEC_FREE(screening.spots);
}
