#include "content/mods/asset_files.h"

#include "content/load/store.h"
#include "content/mods/mount.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PATH = 1024 };

// The asset's source must be mounted.
static AssetFile read_asset(AssetKind kind, const Asset *asset) {
    PHYSFS_permitSymbolicLinks(asset->layer == 0); // a file may have become a link since it was listed
    AssetFile file = {kind};
    file.bytes = mount_read_file(asset->path, MAX_ASSET_BYTES, &file.size);
    file.size = file.bytes ? file.size : 0;
    file.format = asset_format(asset->path, (Span){file.bytes, (int)file.size});
    return file;
}

AssetFile content_read_asset(const Content *content, AssetKind kind, AssetRef ref) {
    AssetFile file = {kind};
    if (ref < 1 || ref > content_asset_count(content, kind))
        return file;
    const Asset *asset = &content->store->assets[kind].files.items[ref - 1];
    const char *source = content->store->sources.items[asset->layer];
    if (mount_source(source)) {
        file = read_asset(kind, asset);
        PHYSFS_unmount(source);
    }
    return file;
}

SpriteRef content_find_sprite_variant(const Content *content, SpriteRef sprite, const char *variant) {
    const Asset *files = content->store->assets[ASSET_SPRITE].files.items;
    char name[LONGEST_PATH];
    if (!sprite || snprintf(name, sizeof name, "%s.%s", files[sprite - 1].name, variant) >= LONGEST_PATH)
        return 0;
    SpriteRef found = content_find_asset(content, ASSET_SPRITE, name);
    return found && files[found - 1].layer >= files[sprite - 1].layer ? found : 0;
}

// Mounts the source once for all its files, since a zip is indexed anew each time.
static void visit_layer(const Content *content, int layer, AssetVisitor visit, void *context) {
    const char *source = content->store->sources.items[layer];
    Span shown = span_of(source);
    span_take_suffix(&shown, "/");
    Arena arena = {0};
    bool mounted = false;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        EACH (const Asset, asset, content->store->assets[kind].files) {
            if (asset->layer != layer)
                continue;
            mounted = mounted || mount_source(source);
            AssetFile file = read_asset(kind, asset);
            const char *path =
                text_format(&arena, "%.*s%s", shown.length, shown.start, asset->path + strlen(MOUNT_POINT));
            visit(context, &file, (Place){path, 1, 1}, layer > 0);
            free(file.bytes);
        }
    if (mounted)
        PHYSFS_unmount(source);
    arena_free(&arena);
}

void content_visit_assets(const Content *content, bool base_too, AssetVisitor visit, void *context) {
    for (int layer = base_too ? 0 : 1; layer < content->store->sources.count; layer++)
        visit_layer(content, layer, visit, context);
}
