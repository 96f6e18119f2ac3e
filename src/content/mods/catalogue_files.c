#include "content/mods/catalogue_files.h"

#include "content/load/store.h"
#include "content/mods/mount.h"

#include <physfs.h>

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
    const char *source = content->store->sources.items[file.layer];
    if (!mount_source(source))
        return NULL;
    PHYSFS_permitSymbolicLinks(file.layer == 0);
    void *bytes = mount_read_file(file.path, limit, size);
    PHYSFS_unmount(source);
    return bytes;
}
