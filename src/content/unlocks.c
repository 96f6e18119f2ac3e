#include "content/unlocks.h"

static bool opens(const DeedDef *deed, Unlock option) {
    EACH (const Unlock, opened, deed->opens)
        if (opened->kind == option.kind && opened->ref == option.ref)
            return true;
    return false;
}

DeedRef unlocks_deed_needed(const Content *content, RefList done, Unlock option) {
    DeedRef needed = 0;
    for (DeedRef ref = content_count(content, KIND_DEED); ref > 0; ref--) {
        if (!opens(content_deed(content, ref), option))
            continue;
        if (REFS_INCLUDE(done, ref))
            return 0;
        needed = ref;
    }
    return needed;
}

const DefHead *unlocks_head(const Content *content, Unlock option) {
    return option.kind == KIND_WAY ? &content_floor(content, content_way(content, option.ref)->to)->head
                                   : content_head(content, option.kind, option.ref);
}
