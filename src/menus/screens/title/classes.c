// Choosing a class, its kit and the terms of the run.
#include "content/unlocks.h"
#include "menus/core/card_table.h"
#include "menus/core/medal.h"
#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "menus/screens/title/ladder.h"
#include "menus/screens/title/typing.h"
#include "protocol/hero_name.h"
#include "protocol/phrases.h"
#include "save/deed_progress.h"

#include <inttypes.h>

typedef struct {
    VEC(HeroView) heroes; // each class as its run would begin, gear and all
    int described;        // the place of the last card pointed at
    History history;      // whose wins open revisions
} ClassesScreen;

enum { CARD_WIDTH = 190, CARD_HEIGHT = 232, CARD_GAP = 12, CARDS_ACROSS = 6, PORTRAIT = 136 };
enum { SHEET_WIDTH = CARDS_ACROSS * (CARD_WIDTH + CARD_GAP) - CARD_GAP, SHEET_HEIGHT = 262, MOST_POWERS = 5 };

static void meet_heroes(ClassesScreen *menu, const Content *content) {
    for (ClassRef ref = menu->heroes.count + 1; ref <= content_count(content, KIND_CLASS); ref++) {
        // If a run cannot begin, no pools show, and choosing the class tells why.
        Diagnostics unheeded = {0};
        HeroView hero = {0};
        Game *game = game_new(content, &(RunSetup){.seed = 1, .hero_class = ref}, &unheeded);
        if (game) {
            game_hero(game, &hero);
            game_free(game);
        }
        diagnostics_free(&unheeded);
        VEC_PUSH(menu->heroes, hero);
    }
}

static RevisionRef highest_revision(const MenuContext *menus, ClassRef class) {
    const ClassesScreen *menu = menus_state(menus, SCREEN_CLASSES);
    return menus_highest_revision(menus, &menu->history, class);
}

static RevisionRef highest_of_any_class(const MenuContext *menus) {
    RevisionRef highest = 0;
    for (ClassRef class = 1; class <= content_count(menus->ui.content, KIND_CLASS); class ++)
        highest = int_max(highest, highest_revision(menus, class));
    return highest;
}

// The one that a class would play now, and how far it has come.
static void draw_revision(MenuContext *menus, Rect portrait, RevisionRef highest) {
    RevisionRef revision = int_min(menus->new_run.terms.revision, highest);
    Rect band = {portrait.x + 2, rect_bottom(portrait) - 22, portrait.width - 4, 20};
    canvas_fill(menus->ui.canvas, band, paint_faded(HUE_INK, 80));
    widget_message(&menus->ui, band, centred(style_heavy(13, revision ? INK_SIGIL : INK_QUIET)),
                   MSG("Revision {number} of {highest}", msg_int(revision), msg_int(highest)));
}

static void draw_pools(Ui *ui, Rect room, const HeroView *hero) {
    CardFact facts[POOL_COUNT];
    int count = 0;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        if (pool_view_exists(hero->pools[pool]))
            facts[count++] = (CardFact){
                .label = msg_ink(0, msg_pool(ui->content, pool)),
                .value = msg_ink(pool_ramp(ui->content, pool, false).light, msg_int(hero->pools[pool].max))};
    card_facts_draw(ui, facts, count, (Point){room.x, room.y - 2}, room.width, 16);
}

// The deed that would open the kit; 0 if it is open.
static DeedRef lock_on(const MenuContext *menus, KitRef kit) {
    const Content *content = menus->ui.content;
    if (!menus_next_run_has_locks(menus))
        return 0;
    Arena arena = {0};
    RefList done = deed_progress_done(&menus->setup.profile->progress, content, &arena);
    DeedRef needed = unlocks_deed_needed(content, done, (Unlock){KIND_KIT, kit});
    arena_free(&arena);
    return needed;
}

static void draw_card(MenuContext *menus, Rect card, int place) {
    ClassesScreen *menu = menus_state(menus, SCREEN_CLASSES);
    Ui *ui = &menus->ui;
    ClassRef ref = content_class_at(ui->content, place);
    Action key = action_for_slot(place % CARDS_ACROSS);
    const CreatureDef *class = content_class(ui->content, ref);
    Rect inner = rect_inset(card, PADDING);
    Rect portrait = {rect_centre(card).x - PORTRAIT / 2, card.y + 14, PORTRAIT, PORTRAIT};
    bool is_locked = lock_on(menus, content_kit_for(ui->content, ref, menus->new_run.terms.kit));
    Spot spot = menu_spot(card, is_locked ? intent_own(NEW_RUN_LOCKED, 0) : (Intent){INTENT_NEW_RUN, ref});
    spot.shortcut = key;
    widget_panel(ui, card);
    portrait_draw(ui, portrait, hud_portrait(class), HUE_BRASS);
    bool pointed = ui_add_spot(ui, spot);
    if (pointed) {
        menu->described = place;
        canvas_glow(ui->canvas, card, 14, paint_faded(INK_GOLD, 40));
        canvas_frame(ui->canvas, card, 2, paint_opaque(INK_GOLD));
    } else {
        canvas_fill(ui->canvas, portrait, paint_faded(HUE_INK, 25));
    }
    widget_key(ui, (Point){card.x + 8, card.y + 14}, ALIGN_LEFT, ui->keys.of[key], PORTRAIT / 2);
    if (highest_revision(menus, ref))
        draw_revision(menus, portrait, highest_revision(menus, ref));
    widget_label(ui, (Rect){inner.x, rect_bottom(portrait) + 1, inner.width, 34},
                 centred(style_title(26, pointed ? INK_GOLD : INK_PLAIN)), ui_data(ui, class->head.name));
    draw_pools(ui, (Rect){card.x + 4, rect_bottom(portrait) + 36, card.width - 8},
               &menu->heroes.items[ref - 1]);
}

static void draw_power(Ui *ui, Rect room, const PowerDef *power) {
    widget_icon(ui, (Rect){room.x, room.y, 52, 52}, power->icon, HUE_BORDER);
    widget_label(ui, (Rect){room.x + 62, room.y - 3, room.width - 62, 24}, style_title(17, INK_GOLD),
                 ui_data(ui, power->head.name));
    Rect words = {room.x + 62, room.y + 22, room.width - 62, room.height - 22};
    widget_paragraph(ui, words, style_text(13, INK_PLAIN), ui_rich(ui, msg_data(power->head.description)));
}

// Writes "+2" leftwards from a point, if any are left out. Returns the room that it took.
static int draw_left_out(Ui *ui, Point right, int count) {
    return count > 0 ? widget_text(ui, right, flush_right(style_text(13, INK_QUIET)), "+%d", count) + 10 : 0;
}

static void draw_gear(Ui *ui, Point at, int right, const CreatureDef *class) {
    enum { COUNT_WIDTH = 40 };
    at.x += canvas_text(ui->canvas, ui_words(ui, MSG("Starts with")), at, style_text(13, INK_QUIET)) + 10;
    EACH (const DefRef, ref, class->gear) {
        const ItemDef *item = content_item(ui->content, *ref);
        TextStyle style = style_text(13, INK_PLAIN);
        int width = 36 + canvas_text_width(ui->canvas, ui_data(ui, item->head.name), style);
        int left = (int)(class->gear.items + class->gear.count - ref);
        if (at.x + width + (left > 1 ? COUNT_WIDTH : 0) > right) {
            draw_left_out(ui, (Point){at.x + COUNT_WIDTH / 2, at.y}, left);
            return;
        }
        canvas_sprite(ui->canvas, item->icon, (Rect){at.x, at.y - 8, 32, 32}, paint_opaque(HUE_WHITE));
        canvas_text(ui->canvas, ui_data(ui, item->head.name), (Point){at.x + 36, at.y}, style);
        at.x += width + 18;
    }
}

// Returns where they begin. Those that do not fit in `width` are counted.
static int draw_paths(Ui *ui, Point right, int width, ClassRef class) {
    enum { BESIDE_NAME = 70 };
    VEC(SpecialisationRef) shown = {0};
    int left_out = 0;
    for (SpecialisationRef ref = 0; (ref = content_next_specialisation(ui->content, class, ref));) {
        width -=
            BESIDE_NAME + canvas_text_width(ui->canvas,
                                            ui_data(ui, content_specialisation(ui->content, ref)->head.name),
                                            style_text(13, INK_GOLD));
        if (width >= 0 || !shown.count)
            VEC_PUSH(shown, ref);
        else
            left_out++;
    }
    right.x -= draw_left_out(ui, right, left_out);
    for (int i = shown.count - 1; i >= 0; i--) {
        const SpecialisationDef *path = content_specialisation(ui->content, shown.items[i]);
        right.x -= canvas_text(ui->canvas, ui_data(ui, path->head.name), right,
                               flush_right(style_text(13, INK_GOLD))) +
                   36;
        canvas_sprite(ui->canvas, path->icon, (Rect){right.x, right.y - 8, 32, 32}, paint_opaque(HUE_WHITE));
        right.x -= 10;
        right.x -= canvas_text(ui->canvas,
                               ui_words(ui, i ? MSG_C("between specialisations", "or")
                                              : MSG_C("before specialisations", "Becomes")),
                               right, flush_right(style_text(13, INK_QUIET))) +
                   10;
    }
    VEC_FREE(shown);
    return right.x;
}

static void describe_kit(MenuContext *menus, Rect row, KitRef kit) {
    Ui *ui = &menus->ui;
    DeedRef lock = lock_on(menus, kit);
    const DeedDef *deed = content_deed(ui->content, lock);
    const char *words = ui_data(ui, content_kit(ui->content, kit)->head.description);
    if (!lock) {
        widget_caption(ui, (Rect){row.x, row.y - 4, row.width, row.height + 8}, style_text(14, INK_SIGIL),
                       words);
        return;
    }
    widget_label(ui, (Rect){row.x, row.y - 6, row.width, 20}, style_text(13, INK_QUIET), words);
    widget_message(ui, (Rect){row.x, row.y + 13, row.width, 20}, style_heavy(14, INK_GOLD),
                   MSG("Opened by {deed} ({count}/{goal}): {task}", msg_data(deed->head.name),
                       msg_int(deed_progress_count(&menus->setup.profile->progress, deed)),
                       msg_int(deed->goal), msg_data(deed->head.description)));
}

// A tab for each kit that there is room for around the chosen one, and what that is like.
static void draw_kits(MenuContext *menus, Rect row, ClassRef class, KitRef chosen) {
    Ui *ui = &menus->ui;
    enum { TAB_WIDTH = 132, PITCH = TAB_WIDTH + 6, MOST_TABS = 4 };
    VEC(KitRef) kits = {0};
    for (KitRef ref = 0; (ref = content_next_kit(ui->content, class, ref));)
        VEC_PUSH(kits, ref);
    int place = REFS_INDEX(kits, chosen);
    int first = place / MOST_TABS * MOST_TABS;
    for (int i = first; i < int_min(kits.count, first + MOST_TABS); i++, row.x += PITCH, row.width -= PITCH) {
        widget_tab(
            ui,
            menu_spot((Rect){row.x, row.y, TAB_WIDTH, row.height}, intent_own(NEW_RUN_KIT, kits.items[i])),
            ui_data(ui, content_kit(ui->content, kits.items[i])->head.name), 14, i == place);
        if (lock_on(menus, kits.items[i]))
            medal_padlock(ui, (Point){row.x + 12, rect_centre(row).y});
    }
    if (kits.count > 1) {
        enum { NEXT_WIDTH = 48 };
        Spot next = menu_spot((Rect){row.x, row.y, NEXT_WIDTH, row.height},
                              intent_own(NEW_RUN_KIT, kits.items[(place + 1) % kits.count]));
        next.shortcut = ACTION_NEXT_TARGET;
        widget_well(ui, next.rect, ui_add_spot(ui, next));
        widget_key(ui, (Point){rect_centre(next.rect).x, row.y + 4}, ALIGN_CENTRE, ui->keys.of[next.shortcut],
                   NEXT_WIDTH);
        row.x += NEXT_WIDTH + 14;
        row.width -= NEXT_WIDTH + 14;
    }
    describe_kit(menus, row, chosen);
    VEC_FREE(kits);
}

static void describe(MenuContext *menus, Rect sheet, ClassRef ref) {
    Ui *ui = &menus->ui;
    KitRef kit = content_kit_for(ui->content, ref, menus->new_run.terms.kit);
    const CreatureDef *class = content_hero(ui->content, ref, kit);
    Rect room = rect_inset(sheet, 24);
    widget_panel(ui, sheet);
    widget_caption(ui, (Rect){room.x, sheet.y + 8, room.width, 42}, centred(style_text(16, INK_PLAIN)),
                   ui_data(ui, class->head.description));
    widget_rule(ui, (Point){room.x, sheet.y + 56}, room.width);
    if (kit)
        draw_kits(menus, (Rect){room.x, sheet.y + 66, room.width, 28}, ref, kit);
    int shown = int_min(class->powers.count, MOST_POWERS);
    for (int i = 0; i < shown; i++) {
        int pitch = (room.width + PADDING) / shown;
        int top = sheet.y + (kit ? 110 : 90);
        draw_power(ui, (Rect){room.x + i * pitch, top, pitch - PADDING, rect_bottom(sheet) - 48 - top},
                   content_power(ui->content, class->powers.items[i]));
    }
    draw_left_out(ui, (Point){rect_right(room), rect_bottom(sheet) - 68}, class->powers.count - shown);
    widget_rule(ui, (Point){room.x, rect_bottom(sheet) - 48}, room.width);
    draw_gear(ui, (Point){room.x, rect_bottom(sheet) - 33},
              draw_paths(ui, (Point){rect_right(room), rect_bottom(sheet) - 33}, room.width * 2 / 3, ref),
              class);
}

enum { CHOICES = 5, GAP = 16 };

typedef struct {
    Message label, value, meaning;
    bool changed;
} Choice;

static bool draw_choice(Ui *ui, Rect row, NewRunButton button, const Choice *choice) {
    int pitch = (row.width + GAP) / CHOICES;
    Rect rect = {row.x + (int)button * pitch, row.y, pitch - GAP, row.height};
    bool pointed = ui_add_spot(ui, menu_spot(rect, intent_own((int)button, 0)));
    widget_well(ui, rect, pointed);
    int indent =
        20 + widget_say(ui, (Point){rect.x + 12, rect.y + 8}, style_text(13, INK_QUIET), choice->label);
    widget_message(ui, (Rect){rect.x + indent, rect.y, rect.width - indent - 12, rect.height},
                   flush_right(style_heavy(15, choice->changed ? INK_SIGIL : INK_PLAIN)), choice->value);
    if (pointed)
        widget_message(ui, (Rect){row.x + 140, rect_bottom(row) + 10, row.width - 280, 30},
                       outlined(centred(style_text(15, INK_PLAIN))), choice->meaning);
    return pointed;
}

// A row of buttons, and under it what the one pointed at means. `class` is the one in view. Returns
// whether the revision's is pointed at.
static bool draw_terms(MenuContext *menus, Rect row, ClassRef class) {
    Ui *ui = &menus->ui;
    const NewRun *run = &menus->new_run;
    const CreatureDef *hero = content_class(ui->content, class);
    RevisionRef revision = int_min(run->terms.revision, highest_of_any_class(menus));
    const RunTerms *terms = &run->terms;
    const DifficultyDef *difficulty = content_difficulty(
        ui->content, terms->difficulty ? terms->difficulty : content_usual_difficulty(ui->content));
    Message seed = msg_verbatim(text_format(ui_arena(ui), "%" PRIu64, run->seed));
    Message returning =
        MSG("You wake at the last waystone, less {percent}% of your gold. Each death cuts the score.",
            msg_int(difficulty->toll));
    const Choice choices[CHOICES] = {
        {MSG("Name"), msg_hero_name(ui->content, terms->name[0] ? terms->name : hero->hero_name),
         MSG("What the camp will call you."), terms->name[0] != 0},
        {MSG("Difficulty"), msg_data(difficulty->head.name), msg_data(difficulty->head.description),
         !difficulty->usual},
        {MSG("Revision"), revision ? msg_int(revision) : MSG_C("revision", "None"),
         MSG("Each win opens one more for that class. A run has all of them up to its own, and scores more."),
         revision != 0},
        {MSG("Death"), terms->returns ? MSG("Waystone") : MSG_C("death", "Final"),
         terms->returns ? returning : MSG("One life. Choose this to return to the last waystone instead."),
         terms->returns},
        {terms->daily ? MSG("Daily seed") : MSG("Seed"), run->has_seed ? seed : MSG_C("seed", "Random"),
         terms->daily ? MSG("Everyone who plays today gets these floors.")
                      : MSG("Type a seed, or take today's."),
         run->has_seed}};
    bool at_revision = false;
    for (int i = 0; i < CHOICES; i++)
        at_revision |= draw_choice(ui, row, (NewRunButton)i, &choices[i]) && i == NEW_RUN_REVISION;
    return at_revision;
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    ClassesScreen *menu = menus_state(menus, SCREEN_CLASSES);
    meet_heroes(menu, ui->content);
    int first = ui->page * CARDS_ACROSS;
    int shown = int_min(CARDS_ACROSS, menu->heroes.count - first);
    Point centre = rect_centre(ui->bounds);
    Rect row = rect_centred((Point){centre.x, centre.y - 142}, shown * (CARD_WIDTH + CARD_GAP) - CARD_GAP,
                            CARD_HEIGHT);
    Rect sheet = {centre.x - SHEET_WIDTH / 2, rect_bottom(row) + CARD_GAP, SHEET_WIDTH, SHEET_HEIGHT};
    widget_picture(ui, "picture_title", 60);
    canvas_text(ui->canvas, ui_words(ui, MSG("Who goes down?")), (Point){centre.x, row.y - 76},
                outlined(centred(style_title(38, INK_PLAIN))));
    if (menu->described < first || menu->described >= first + shown)
        menu->described = first;
    for (int i = 0; i < shown; i++)
        draw_card(menus, (Rect){row.x + i * (CARD_WIDTH + CARD_GAP), row.y, CARD_WIDTH, CARD_HEIGHT},
                  first + i);
    ClassRef class = content_class_at(ui->content, menu->described);
    describe(menus, sheet, class);
    Rect terms = {sheet.x, rect_bottom(sheet) + CARD_GAP, sheet.width, 34};
    if (draw_terms(menus, terms, class) && content_count(ui->content, KIND_REVISION))
        ladder_draw(ui, sheet, menus->new_run.terms.revision, highest_of_any_class(menus));
    Rect back = {sheet.x, rect_bottom(terms) + 10, 120, 30};
    widget_button(ui, menu_spot(back, (Intent){INTENT_OPEN, SCREEN_TITLE}),
                  ui_words(ui, MSG_C("go back", "Back")), style_text(15, INK_QUIET));
    static const KeyHint hints[] = {
        {ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "choose")},
        {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "or click a hero to begin")},
        {0}};
    HintRow keys = widget_word_hints(ui, hints, 14, BAR_WIDTH);
    if (ui->pointed.kind == SPOT_MENU &&
        ui->pointed.index < shown) // each of the terms has its own words here
        widget_hint_row(ui, (Point){centre.x - keys.width / 2, back.y + 6}, keys);
    widget_pager(ui, (Point){rect_right(sheet), back.y + 3}, int_divide_up(menu->heroes.count, CARDS_ACROSS));
}

static DifficultyRef next_difficulty(const Content *content, DifficultyRef ref) {
    int count = content_count(content, KIND_DIFFICULTY);
    return count ? (ref ? ref : content_usual_difficulty(content)) % count + 1 : 0;
}

static void act(MenuContext *menus, Intent intent) {
    RunTerms *terms = &menus->new_run.terms;
    if (intent.value == NEW_RUN_DIFFICULTY) {
        terms->difficulty = next_difficulty(menus->ui.content, terms->difficulty);
    } else if (intent.value == NEW_RUN_REVISION) {
        terms->revision = terms->revision < highest_of_any_class(menus) ? terms->revision + 1 : 0;
    } else if (intent.value == NEW_RUN_KIT) {
        terms->kit = intent.command.index;
    } else if (intent.value == NEW_RUN_LOCKED) {
        menus_sound(menus, "ui_refuse");
        menus_notify(menus, MSG("{kit} is locked. Choose another kit, or open everything in the options.",
                                msg_data(content_kit(menus->ui.content, terms->kit)->head.name)));
    } else if (intent.value == NEW_RUN_DEATH) {
        terms->returns = !terms->returns;
    } else {
        menus_act(menus, (Intent){INTENT_OPEN, SCREEN_TYPING});
        menus_tell(menus, intent_own(TYPING_BEGIN, intent.value == NEW_RUN_NAME ? TYPING_NAME : TYPING_SEED));
    }
}

static void begin(MenuContext *menus) {
    ClassesScreen *menu = menus_state(menus, SCREEN_CLASSES);
    menus_load_history(menus, &menu->history);
    if (lock_on(menus, menus->new_run.terms.kit)) // the last run may have had no locks
        menus->new_run.terms.kit = 0;
}

static void free_state(void *state) {
    ClassesScreen *menu = state;
    VEC_FREE(menu->heroes);
    history_free(&menu->history);
}

const Screen CLASSES_SCREEN = {
    .state_size = sizeof(ClassesScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_TITLE},
    .open = begin,
    .act = act,
};
