#include "content/link/discipline_link.h"

static bool is_listed_by_a_class(const Content *content, DisciplineRef discipline) {
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++)
        if (REFS_INCLUDE(content_class(content, ref)->disciplines, discipline))
            return true;
    return false;
}

// Those of a class that lists none.
static RefList usual_disciplines(Loader *loader) {
    DisciplineRef *refs = arena_alloc(loader->arena, MAX_DISCIPLINES * sizeof *refs);
    int count = 0;
    for (DisciplineRef ref = 1; ref <= content_count(loader->content, KIND_DISCIPLINE); ref++) {
        const DisciplineDef *def = content_discipline(loader->content, ref);
        if (!def->common && is_listed_by_a_class(loader->content, ref))
            continue;
        if (count < MAX_CLASS_DISCIPLINES)
            refs[count++] = ref;
        else
            loader_error(loader, def->head.place,
                         "a class has at most %d disciplines, so not every class can have '%s': name it in "
                         "the 'discipline' of one",
                         MAX_CLASS_DISCIPLINES, def->head.id);
    }
    return (RefList){refs, count};
}

static void check_disciplines(Loader *loader, const Record *record, RefList listed) {
    if (listed.count > MAX_CLASS_DISCIPLINES)
        loader_error(loader, record_place(record, "discipline"), "a class has at most %d disciplines",
                     MAX_CLASS_DISCIPLINES);
    for (int i = 0; i < listed.count; i++)
        if (REFS_INDEX(listed, listed.items[i]) < i)
            loader_error(loader, record_place(record, "discipline"), "the discipline '%s' is listed twice",
                         content_discipline(loader->content, listed.items[i])->head.id);
}

static void check_trees(Loader *loader) {
    const Content *content = loader->content;
    for (PowerRef ref = 1; ref <= content_count(content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(content, ref);
        EACH (const ClassRef, hero_class, power->classes)
            if (power->requirement.ref &&
                !REFS_INCLUDE(content_class(content, *hero_class)->disciplines, power->requirement.ref))
                loader_warn(loader, record_place(loader_record(loader, KIND_POWER, ref), "requirement"),
                            "the class '%s' cannot learn this, since it lacks the discipline '%s'",
                            content_class(content, *hero_class)->head.id,
                            content_discipline(content, power->requirement.ref)->head.id);
    }
}

void disciplines_link(Loader *loader) {
    RefList usual = usual_disciplines(loader);
    for (ClassRef ref = 0; ref <= content_count(loader->content, KIND_CLASS); ref++) {
        CreatureDef *def = loader_def(loader, KIND_CLASS, ref);
        if (def->disciplines.count)
            check_disciplines(loader, loader_record(loader, KIND_CLASS, ref), def->disciplines);
        else
            def->disciplines = usual;
    }
    check_trees(loader);
}
