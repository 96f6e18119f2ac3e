#include "content/mods/catalogue_files.h"

#include "content/load/store.h"
#include "content/mods/mount.h"

int content_catalogue_count(const Content *content) {
    int count = 0;
    EACH (const ModInfo, mod, content->store->mods)
        count += mod->catalogues.count;
    return count;
}

CatalogueFile content_catalogue(const Content *content, int index) {
    const ModInfo *mod = content->store->mods.items;
    for (; index >= mod->catalogues.count; mod++)
        index -= mod->catalogues.count;
    return mod->catalogues.items[index];
}

void *content_read_catalogue(const Content *content, int index, int limit, size_t *size) {
    CatalogueFile file = content_catalogue(content, index);
    return mount_fetch(content->store->sources.items[file.layer], file.layer == 0, file.path, limit, size);
}
