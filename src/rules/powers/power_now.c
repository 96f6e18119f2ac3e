#include "rules/powers/power_now.h"

#include "content/schema/power_schema.h"
#include "rules/powers/overlays.h"
#include "rules/symbols.h"

bool power_has_empowering_glyph(const World *world, const StatBlock *user, PowerRef power) {
    EACH (const HeldGlyph, held, user->glyphs)
        if (held->power == power && content_glyph(world->content, held->glyph)->empowers)
            return true;
    return false;
}

bool power_is_empowered(const World *world, const StatBlock *user, PowerRef power, Point at) {
    const PowerDef *def = content_power(world->content, power);
    return (def->empowered || def->sigil_only) && (level_charges(&world->level, world->content, at) > 0 ||
                                                   power_has_empowering_glyph(world, user, power));
}

int power_base_conjure(const World *world, const StatBlock *user, ConjureTime conjure) {
    for (int i = 0; conjure.category && i < inventory_size(&world->items, user->inventory); i++) {
        const Item *item = inventory_at(&world->items, user->inventory, i);
        EACH (const RefAmount, own, content_item(world->content, item->def)->conjures)
            if (item->worn && own->ref == conjure.category)
                return own->amount;
    }
    return conjure.base;
}

static void work_out(const Subjects *subjects, const PowerDef *def, PowerForm *form) {
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++)
        form->numbers[number] = symbols_number(power_number(def, number), def->varying[number], subjects);
}

static PowerForm form_for(const Subjects *subjects, PowerRef power, bool empowered) {
    const PowerDef *def = power_form(subjects->world->content, power, empowered);
    if (!def->varies)
        return (PowerForm){0};
    PowerForm form = {power, empowered};
    work_out(subjects, def, &form);
    return form;
}

// The form for overlays to be laid over. It has the wind-up that the user's gear gives.
static PowerForm bare_form(const Subjects *subjects, PowerRef power, bool empowered) {
    const PowerDef *def = power_form(subjects->world->content, power, empowered);
    PowerForm form = {power, empowered};
    work_out(subjects, def, &form);
    int *conjure = &form.numbers[NUMBER_CONJURE];
    *conjure =
        power_base_conjure(subjects->world, subjects->user, (ConjureTime){*conjure, def->conjure.category});
    return form;
}

// Even if no overlay fits, so that one which begins to during a wind-up cannot make its preview false.
static PowerForm overlaid_form(const Subjects *subjects, PowerRef power, bool empowered) {
    PowerForm form = bare_form(subjects, power, empowered);
    overlays_lay(subjects, &form);
    return form;
}

static const PowerDef *def_of(const World *world, PowerRef power, bool empowered, const PowerForm *form) {
    return form->power ? power_forms_get(world->cache.forms, world->content, form)
                       : power_form(world->content, power, empowered);
}

const PowerDef *power_begun(const World *world, const StatBlock *user, PowerRef power, bool empowered,
                            Point origin, PowerForm *form) {
    StatBlock room;
    Subjects subjects = symbols_from(world, user, origin, &room);
    *form = (overlays_are_carried(user) ? overlaid_form : form_for)(&subjects, power, empowered);
    return def_of(world, power, empowered, form);
}

const PowerDef *power_as(const World *world, const StatBlock *user, PowerRef power, bool empowered) {
    PowerForm form;
    return power_begun(world, user, power, empowered, user->at, &form);
}

const PowerDef *power_now(const World *world, const StatBlock *user, PowerRef power) {
    return power_as(world, user, power, power_is_empowered(world, user, power, user->at));
}

const PowerDef *power_under(const World *world, const StatBlock *user, PowerRef power, OverlayRef overlay) {
    Subjects subjects = symbols_about(world, user, NULL);
    PowerForm form = bare_form(&subjects, power, false);
    if (overlay)
        overlays_lay_one(&subjects, overlay, &form);
    return def_of(world, power, false, &form);
}

const PowerDef *power_conjured(const World *world, const StatBlock *block) {
    const Conjure *conjure = &block->conjure;
    return power_form_is_of(&conjure->form, conjure->power, conjure->empowered)
               ? def_of(world, conjure->power, conjure->empowered, &conjure->form)
               : power_as(world, block, conjure->power, conjure->empowered);
}

// If not, it has none, or one made for another power has come along with a copied Release.
static bool has_own_form(const Release *release) {
    return power_form_is_of(&release->form, release->power, release->empowered);
}

static PowerForm form_of_release(const World *world, const Release *release) {
    CreatureHandle user = release->bearer.generation ? release->bearer : release->caster.creature;
    Subjects subjects = {world, level_creature(&world->level, user), .caster = &release->caster,
                         .cell = release->origin, .amount = release->amount};
    return form_for(&subjects, release->power, release->empowered);
}

const Release *release_fixed(const World *world, const Release *release, Release *room) {
    if (has_own_form(release))
        return release;
    PowerForm form = form_of_release(world, release);
    if (!form.power && !release->form.power)
        return release;
    *room = *release;
    room->form = form;
    return room;
}

const PowerDef *release_varied_power(const World *world, const Release *release) {
    if (has_own_form(release))
        return def_of(world, release->power, release->empowered, &release->form);
    PowerForm form = form_of_release(world, release);
    return def_of(world, release->power, release->empowered, &form);
}
