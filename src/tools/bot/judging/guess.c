#include "tools/bot/judging/guess.h"

#include "tools/bot/judging/known_stats.h"

enum { ANY_FOE = -1, BLOWS_IN_A_FOE = 4, USUAL_ROUNDS_LEFT = 3, DEEPEST_DAMAGE = 2 };
static const double ODDS_OF_A_CONDITION = 0.4;

ActorView guess_any_foe(const Outlook *outlook) {
    int health = (int)(BLOWS_IN_A_FOE * outlook->stakes.blow);
    return (ActorView){ANY_FOE, .at = outlook->hero.at, .side = SIDE_HOSTILE, .hp = health, .max_hp = health};
}

Guess guess_for(Outlook *outlook, const ActorView *user, const ActorView *target) {
    return (Guess){outlook, user, target, known_stats_of(outlook, user), user->at};
}

Guess guess_in_general(Outlook *outlook, const ActorView *any_foe) {
    Guess guess = guess_for(outlook, &outlook->self, any_foe);
    guess.vague = true;
    return guess;
}

int guess_rounds(const Outlook *outlook, const ActorView *actor, StatusRef status) {
    if (actor->id != outlook->self.id)
        return outlook_has_status(actor, status) ? USUAL_ROUNDS_LEFT : 0;
    EACH (const ConditionView, condition, outlook->hero.conditions)
        if (condition->status == status)
            return condition->rounds;
    return 0;
}

static bool has_terrain(const Guess *guess, Point at, TerrainRef terrain) {
    const CellView *cell = scene_cell(guess->outlook->scene, at);
    const Supposal *change = &guess->terrain;
    bool changes = change->from && (cell->ground == change->from || cell->prop == change->from) &&
                   (!change->only.set || point_equal(at, change->only.at));
    if (changes && (terrain == change->to || terrain == change->from))
        return terrain == change->to;
    return cell->ground == terrain || cell->prop == terrain;
}

static int count_terrain(const Guess *guess, Point centre, int radius, TerrainRef terrain) {
    int count = 0;
    Rect box = outlook_around(guess->outlook, centre, radius);
    EACH_POINT (at, box)
        count += point_within(centre, at, radius) && has_terrain(guess, at, terrain);
    return count;
}

static int count_actors(const Guess *guess, const ActorView *who, Symbol symbol) {
    int radius = (int)(symbol.argument / SYMBOL_ROW);
    int count = 0;
    EACH (const ActorView, other, guess->outlook->scene->actors) {
        bool opposed = (other->side == SIDE_HOSTILE) != (who->side == SIDE_HOSTILE);
        bool named = other->monster == symbol.argument % SYMBOL_ROW;
        if (symbol.kind == SYMBOL_CREATURES)
            count += named;
        else if (other->id != who->id && point_within(who->at, other->at, radius))
            count += symbol.kind == SYMBOL_NEAR ? named : opposed == (symbol.kind == SYMBOL_FOES);
    }
    return count;
}

static int read_surroundings(const Guess *guess, const ActorView *who, Symbol symbol) {
    const Outlook *outlook = guess->outlook;
    DefRef ref = (DefRef)(symbol.argument % SYMBOL_ROW);
    switch (symbol.kind) {
    case SYMBOL_TERRAIN:
        return has_terrain(guess, symbol.subject == SUBJECT_USER ? guess->cell : who->at, ref);
    case SYMBOL_BY:
        return count_terrain(guess, who->at, (int)(symbol.argument / SYMBOL_ROW), ref);
    case SYMBOL_NEAR:
    case SYMBOL_ALLIES:
    case SYMBOL_FOES:
    case SYMBOL_CREATURES:
        return count_actors(guess, who, symbol);
    case SYMBOL_ON_SIGIL:
        return scene_cell(outlook->scene, who->at)->charges > 0;
    case SYMBOL_DISTANCE:
        return guess->target && !guess->vague ? point_steps(guess->user->at, guess->target->at)
                                              : outlook->memory->style.reach;
    case SYMBOL_AMOUNT:
        return (int)real_min(outlook->stakes.blow, outlook->stakes.incoming);
    case SYMBOL_DEPTH:
        return content_stated_depth(outlook->content, outlook->run.depth);
    default:
        return 0;
    }
}

static int read_creature(const Guess *guess, const ActorView *who, Symbol symbol) {
    Outlook *outlook = guess->outlook;
    DefRef ref = (DefRef)(symbol.argument % SYMBOL_ROW);
    bool is_hero = who->id == outlook->self.id;
    switch (symbol.kind) {
    case SYMBOL_STAT:
        if (ref == STAT_MAX_HP && who->max_hp && !is_hero)
            return who->max_hp;
        return (who == guess->user ? guess->stats : known_stats_of(outlook, who))[ref];
    case SYMBOL_POOL:
        return is_hero ? outlook->hero.pools[ref].current : who->hp;
    case SYMBOL_HAS:
    case SYMBOL_ROUNDS:
        return symbol.kind == SYMBOL_HAS ? outlook_has_status(who, ref) : guess_rounds(outlook, who, ref);
    case SYMBOL_IS:
        return who->monster == ref;
    case SYMBOL_RANK:
        return content_monster(outlook->content, who->monster)->rank == ref;
    case SYMBOL_ALIVE:
        return 1;
    case SYMBOL_HOSTILE:
        return who->side == SIDE_HOSTILE;
    case SYMBOL_CONJURING:
        return who->conjuring != 0;
    case SYMBOL_ASLEEP:
    case SYMBOL_HUNTING:
        return who->awareness == (symbol.kind == SYMBOL_ASLEEP ? AWARE_ASLEEP : AWARE_HUNTING);
    case SYMBOL_BARRIER:
        return who->barrier;
    case SYMBOL_WOUNDS:
        return is_hero ? outlook->hero.wounds : 0;
    default:
        return read_surroundings(guess, who, symbol);
    }
}

// What a player cannot see reads as 0.
static int64_t read_symbol(const void *context, Symbol symbol) {
    const Guess *guess = context;
    const ActorView *who = symbol.subject == SUBJECT_USER ? guess->user : guess->target;
    if (symbol.subject == SUBJECT_HERO)
        who = &guess->outlook->self;
    return who ? read_creature(guess, who, symbol) : 0;
}

double guess_amount(const Guess *guess, const Formula *formula) {
    Interval span = formula_evaluate(formula, &(FormulaScope){read_symbol, guess, NULL});
    return (span.low + span.high) / 2.0;
}

double guess_odds(const Guess *guess, const Effect *effect) {
    double odds = effect->chance / 100.0;
    if (!formula_given(&effect->condition))
        return odds;
    if (guess->vague)
        return odds * ODDS_OF_A_CONDITION;
    return guess_amount(guess, &effect->condition) != 0 ? odds : 0;
}

double guess_damage(const Guess *guess, const PowerDef *power) {
    Guess inner = *guess;
    inner.depth++;
    double damage = 0;
    EACH (const Effect, effect, power->effects) {
        if (effect->kind == EFFECT_DAMAGE && effect->to != TO_SELF)
            damage += guess_odds(guess, effect) * guess_amount(guess, &effect->amount);
        else if (effect->kind == EFFECT_POWER && guess->depth < DEEPEST_DAMAGE)
            damage += guess_odds(guess, effect) *
                      guess_damage(&inner, content_power(guess->outlook->content, effect->ref));
    }
    return damage;
}

bool effects_mention(EffectList effects, SymbolKind kind, DefRef ref) {
    EACH (const Effect, effect, effects) {
        for (int step = 0; step < effect->condition.step_count; step++) {
            const Symbol *symbol = formula_symbol(&effect->condition, step);
            if (symbol && symbol->kind == (int)kind && (!ref || symbol->argument % SYMBOL_ROW == ref))
                return true;
        }
    }
    return false;
}
