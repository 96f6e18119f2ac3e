#include "specimens.h"

#include "content/wordings.h"
#include "menus/core/browser.h"
#include "menus/core/tooltip.h"
#include "menus/screens/builds/offers.h"
#include "proof.h"
#include "support/ui_ways.h"

#include <string.h>

// A copy of the menus, over a copy of the scene, so that both can be staged.
static struct {
    MenuContext menus;
    Scene scene;
    void (*see)(const char *kind);
    int stride;
    struct { // these stand in for the game's, unless NULL
        const PromptView *prompt;
        const ForkView *fork;
        const PartyView *party;
        const QuestView *quest;
        const PlotText *ending, *epilogue;
    } staged;
} desk;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the
// linker's names
WRAP(PromptView, game_prompt, (const Game *game)) {
    return desk.staged.prompt ? *desk.staged.prompt : __real_game_prompt(game);
}

WRAP(ForkView, game_fork, (const Game *game)) {
    return desk.staged.fork ? *desk.staged.fork : __real_game_fork(game);
}

WRAP(PartyView, game_party, (const Game *game)) {
    return desk.staged.party ? *desk.staged.party : __real_game_party(game);
}

WRAP(int, game_quests, (const Game *game, QuestView *quests, int capacity)) {
    if (!desk.staged.quest)
        return __real_game_quests(game, quests, capacity);
    *quests = *desk.staged.quest;
    return 1;
}

WRAP(const PlotText *, game_ending, (const Game *game)) {
    return desk.staged.ending ? desk.staged.ending : __real_game_ending(game);
}

WRAP(int, game_epilogue, (const Game *game, const PlotText **lines, int capacity)) {
    if (!desk.staged.epilogue)
        return __real_game_epilogue(game, lines, capacity);
    lines[0] = lines[1] = desk.staged.epilogue;
    return 2;
}

WRAP(RunView, game_run, (const Game *game)) {
    RunView run = __real_game_run(game);
    run.state = desk.staged.epilogue ? RUN_WON : run.state;
    return run;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static Ui *blank_frame(void) {
    Ui *ui = &desk.menus.ui;
    ui_begin_frame(ui, ui->now);
    canvas_fill(ui->canvas, ui->bounds, paint_opaque(HUE_WELL));
    return ui;
}

static void draw_staged(const Screen *screen, const char *kind) {
    blank_frame();
    screen->draw(&desk.menus);
    memset(&desk.staged, 0, sizeof desk.staged);
    desk.see(kind);
}

static int count_of(DefKind kind) {
    return content_count(desk.menus.ui.content, kind);
}

static void draw_card(Topic topic, Card (*describe)(const Game *, DefRef)) {
    for (int unfolded = 0; unfolded <= desk.menus.ui.card_folds; unfolded++) {
        desk.menus.ui.shows_small_print = unfolded;
        tooltip_draw_topic(blank_frame(), &(Spot){.topic = topic}, NULL, NULL);
        desk.see("card");
    }
    Ui *ui = blank_frame();
    Card card = describe(ui->game, topic.ref);
    Browser browser = browser_begin(ui, "");
    browser_show(ui, &browser, &card);
    card_free(&card);
    desk.see("page");
}

static void draw_cards(void) {
    static const struct {
        DefKind kind;
        TopicKind topic;
        Card (*describe)(const Game *, DefRef);
    } KINDS[] = {{KIND_POWER, TOPIC_POWER, card_of_power},
                 {KIND_ITEM, TOPIC_ITEM, card_of_item},
                 {KIND_STATUS, TOPIC_STATUS, card_of_status},
                 {KIND_DISCIPLINE, TOPIC_DISCIPLINE, card_of_discipline},
                 {KIND_GLYPH, TOPIC_GLYPH, card_of_glyph},
                 {KIND_MONSTER, TOPIC_MONSTER, card_of_monster},
                 {KIND_TERRAIN, TOPIC_TERRAIN, card_of_terrain},
                 {KIND_HAZARD, TOPIC_HAZARD, card_of_hazard}};
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        for (DefRef ref = 1; ref <= count_of(KINDS[i].kind); ref += desk.stride)
            draw_card((Topic){KINDS[i].topic, ref}, KINDS[i].describe);
}

// Those that a tome or a boon can offer.
static void draw_offers(void) {
    for (PowerRef ref = 1; ref <= count_of(KIND_POWER); ref += desk.stride) {
        if (!content_power(desk.menus.ui.content, ref)->requirement.ref)
            continue;
        Ui *ui = blank_frame();
        OfferedCard card = {card_of_power(ui->game, ref), .glyph = 1};
        offers_draw(ui, &(OfferRow){"", "", &card, 1, ui_words(ui, MSG("Decide later"))});
        desk.see("offer");
    }
}

// With its first few choices, since their conditions keep the rest apart.
static void draw_talk(const DialogueNode *node) {
    enum { MOST_AT_ONCE = 5 };
    PromptView prompt = {PROMPT_DIALOGUE, node->speaker, .words = msg_data(node->text)};
    EACH (const DialogueChoice, choice, node->choices)
        if (prompt.choices.count < MOST_AT_ONCE)
            prompt.choices.items[prompt.choices.count++] =
                (ChoiceView){msg_data(choice->text), choice->why, *choice->why};
    desk.staged.prompt = &prompt;
    draw_staged(&DIALOGUE_SCREEN, "talk");
}

static void draw_talks(void) {
    int count = 0;
    for (PlotRef ref = 1; ref <= count_of(KIND_PLOT); ref++)
        EACH (const DialogueNode, node, content_plot(desk.menus.ui.content, ref)->dialogue)
            if (count++ % desk.stride == 0)
                draw_talk(node);
}

static void draw_story(PlotRef ref) {
    const PlotDef *plot = content_plot(desk.menus.ui.content, ref);
    EACH (const PlotText, step, plot->steps) {
        QuestView quest = {ref, QUEST_OPEN, msg_data(step->text), step->floor, step->face};
        desk.staged.quest = &quest;
        draw_staged(&QUESTS_SCREEN, "journal");
    }
    EACH (const PlotText, ending, plot->endings) {
        desk.staged.ending = desk.staged.epilogue = ending;
        draw_staged(&ENDING_SCREEN, "ending");
    }
    EACH (const PlotText, line, plot->epilogue) {
        desk.staged.epilogue = line;
        draw_staged(&ENDING_SCREEN, "epilogue");
    }
}

static void draw_companion(MonsterRef ref) {
    PartyView party = {{{.monster = ref, .max_hp = 1}, {.monster = ref, .max_hp = 1}}, 2};
    for (Order order = 0; order < ORDER_COUNT; order++) {
        party.items[0].order = order;
        desk.staged.party = &party;
        hud_draw_under_hero(blank_frame(), MARGIN, NULL);
        desk.see("companions");
    }
    draw_staged(&PARTY_SCREEN, "party");
}

static void draw_hints_and_deeds(void) {
    for (HintRef ref = 1; ref <= count_of(KIND_HINT); ref++) {
        Ui *ui = blank_frame();
        hud_draw_hero(ui, NULL);
        hud_hint_draw(&(HudHint){ref}, ui);
        desk.see("hint");
    }
    for (DeedRef ref = 1; ref <= count_of(KIND_DEED); ref++) {
        Ui *ui = blank_frame();
        deed_toast_draw(&(DeedToasts){{&ref, 1}, true, ui->now - 1000}, ui);
        desk.see("toast");
    }
}

// Each floor's name, with each twist and wager in turn.
static void draw_floors(void) {
    HeroView *hero = &desk.menus.ui.hero;
    hero->gold = 1234;
    hero->hunter_rounds = 250;
    hero->stake_rounds = 25;
    for (FloorRef ref = 1; ref <= count_of(KIND_FLOOR); ref++) {
        Ui *ui = blank_frame();
        desk.scene.floor = ref;
        desk.scene.twist = ref % count_of(KIND_TWIST) + 1;
        hero->wager = ref % count_of(KIND_WAGER) + 1;
        hud_draw_hero(ui, NULL);
        hud_draw_map(ui);
        hud_draw_banner(ui, &(Banner){0}, &(BossBar){0});
        desk.see("floor");
    }
}

static void draw_ceremony(CeremonyKind kind, MonsterRef boss, const char *note) {
    static const char *const NAMES[] = {
        [CEREMONY_ENTRANCE] = "entrance", [CEREMONY_BOSS_FALL] = "fall", [CEREMONY_PAGE] = "note"};
    enum { LONG_AGO = 5000 };
    Ui *ui = blank_frame();
    Ceremonies all = {.boss_line.actor = 1, .notes = {{note}, 1}};
    all.of[kind] = (Ceremony){{ui->now - LONG_AGO, 2 * LONG_AGO}, 100, .monster = boss};
    herald_draw(&(Herald){0}, ui, &all, desk.menus.setup.renderer);
    desk.see(NAMES[kind]);
}

// The pages that bosses yield are among the texts of plots that quote something.
static void draw_note(void *context, DefKind kind, const DefHead *record, const char *text) {
    (void)context;
    (void)record;
    if (kind == KIND_PLOT && strstr(text, ": '"))
        draw_ceremony(CEREMONY_PAGE, 0, text);
}

// The foe in sight is made each monster in turn, as it winds up each of its powers.
static void draw_foe(ActorView *foe, MonsterRef ref) {
    const CreatureDef *def = content_monster(desk.menus.ui.content, ref);
    bool is_boss = content_is_boss(desk.menus.ui.content, def);
    foe->monster = ref;
    foe->resolve = foe->max_resolve = 3;
    for (int i = -1; i < def->powers.count && (is_boss || ref % desk.stride == 0); i++) {
        Ui *ui = blank_frame();
        foe->conjuring = i < 0 ? 0 : def->powers.items[i];
        hud_draw_foes(ui, hud_draw_hero(ui, NULL), ui->bounds.height, 0);
        hud_draw_boss(ui, &(BossBar){0});
        desk.see(is_boss ? "boss" : "foe");
    }
    if (is_boss) {
        draw_ceremony(CEREMONY_ENTRANCE, ref, NULL);
        draw_ceremony(CEREMONY_BOSS_FALL, ref, NULL);
    }
}

static void draw_foes(void) {
    EACH (ActorView, actor, desk.scene.actors)
        for (MonsterRef ref = 1; actor->id == desk.menus.foes.items[0] && ref <= count_of(KIND_MONSTER);
             ref++)
            draw_foe(actor, ref);
}

// Every way, twist, reward and wager, on stairs that promise all that they can.
static void draw_forks(void) {
    const Content *content = desk.menus.ui.content;
    for (int i = 0; i < int_max(count_of(KIND_WAY), count_of(KIND_TWIST)); i++) {
        WayRef way = i % count_of(KIND_WAY) + 1;
        FloorRef floor = content_way(content, way)->to;
        Promise promise = {true, content_find(content, KIND_MONSTER, "test_killer"),
                           i % count_of(KIND_TWIST) + 1, i % count_of(KIND_REWARD) + 1,
                           i % count_of(KIND_WAGER) + 1};
        ForkView fork = {{{floor, way, promise}, {floor, way, promise}}, 2, true};
        desk.staged.fork = &fork;
        draw_staged(&FORK_SCREEN, "fork");
    }
}

void specimens_draw(const Player *player, int stride, void (*see)(const char *kind)) {
    enum { LATER = 60000 };
    desk.menus = *player_menus(player);
    desk.stride = stride;
    desk.see = see;
    Ui *ui = &desk.menus.ui;
    scene_copy(&desk.scene, ui->shown);
    ui->shown = &desk.scene;
    ui->now += LATER;
    ui->spots.items = NULL;
    ui->spots.capacity = 0;
    draw_cards();
    draw_offers();
    draw_talks();
    for (PlotRef ref = 1; ref <= count_of(KIND_PLOT); ref++)
        draw_story(ref);
    for (MonsterRef ref = 1; ref <= count_of(KIND_MONSTER); ref++)
        if (content_monster(ui->content, ref)->side == SIDE_PARTY)
            draw_companion(ref);
    draw_hints_and_deeds();
    draw_foes();
    content_each_wording(ui->content, draw_note, NULL);
    draw_forks();
    draw_floors();
    VEC_FREE(ui->spots);
    scene_free(&desk.scene);
}
