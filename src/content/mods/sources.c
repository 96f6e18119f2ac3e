#include "content/mods/sources.h"

#include "base/platform/files.h"
#include "content/load/asset_check.h"
#include "content/load/data_text.h"
#include "content/load/record_intent.h"
#include "content/load/record_json.h"
#include "content/load/record_text.h"
#include "content/mods/catalogue_files.h"
#include "content/mods/font_files.h"
#include "content/mods/mod_txt.h"
#include "content/mods/mount.h"

#include <errno.h>
#include <physfs.h>
#include <string.h>

enum { DEEPEST_FOLDER = 16 };
// Of one source, unpacked.
enum { MOST_FILES = 50000, MOST_DATA_BYTES = 64 << 20 };

static const char *const ASSET_FOLDERS[ASSET_KIND_COUNT] = {"assets/sprites", "assets/sounds",
                                                            "assets/music"};

typedef struct {
    Loader *loader;
    const char *shown;       // the source, as problems name it
    const char *root;        // where its data/ and assets/ are mounted
    VEC(const char *) found; // in locale/, or among the fonts
    AssetKind asset_kind;    // being listed
    int file_count;
    size_t data_bytes;
} Source;

static Place place_of(const Source *source, const char *path) {
    return (Place){text_format(source->loader->arena, "%s%s", source->shown, path + strlen(MOUNT_POINT)), 1,
                   1};
}

static const char *path_in(const Source *source, const char *folder, const char *name) {
    size_t start = strlen(folder) + 1;
    size_t size = strlen(name) + 1;
    char *path = arena_alloc(source->loader->arena, start + size);
    memcpy(path, folder, start);
    path[start - 1] = '/';
    memcpy(path + start, name, size);
    return path;
}

// In the base game a name with a dot is taken to be a file, which saves two system calls for each of its many
// pictures.
static bool is_plainly_a_file(const Source *source, const char *name) {
    return source->loader->layer == 0 && strchr(name, '.');
}

typedef struct {
    Arena *arena;
    VEC(const char *) names;
} Listing;

static PHYSFS_EnumerateCallbackResult add_name(void *context, const char *folder, const char *name) {
    (void)folder;
    Listing *listing = context;
    if (!mount_is_litter(name))
        VEC_PUSH(listing->names, span_copy(span_of(name), listing->arena));
    return listing->names.count > MOST_FILES ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// In order of name, without litter; the caller frees `names`. PHYSFS_enumerateFiles sorts in quadratic time.
static Listing list_folder(const Source *source, const char *folder) {
    Listing listing = {source->loader->lines};
    PHYSFS_enumerate(folder, add_name, &listing);
    if (listing.names.count)
        qsort((void *)listing.names.items, (size_t)listing.names.count, sizeof(const char *), compare_names);
    return listing;
}

// Visits the files under a folder, in order of name. Each is read as soon as it is found, because PhysicsFS
// is slow to look up a name in a large zip unless it has just done so.
static void find_files(Source *source, const char *folder, int depth,
                       void (*visit)(Source *source, const char *path)) {
    Listing listing = list_folder(source, folder);
    source->file_count += listing.names.count;
    EACH (const char *, name, listing.names) {
        const char *path = path_in(source, folder, *name);
        PHYSFS_Stat stat = {.filetype = PHYSFS_FILETYPE_REGULAR};
        if (source->file_count > MOST_FILES) {
            loader_error(source->loader, place_of(source, MOUNT_POINT), "a mod may have at most %d files",
                         MOST_FILES);
            break;
        }
        if (!is_plainly_a_file(source, *name) && !PHYSFS_stat(path, &stat))
            loader_error(source->loader, place_of(source, path), "cannot read this: %s", mount_last_error());
        else if (stat.filetype == PHYSFS_FILETYPE_REGULAR)
            visit(source, path);
        else if (stat.filetype != PHYSFS_FILETYPE_DIRECTORY)
            loader_warn(source->loader, place_of(source, path),
                        "skipped: links and special files are not read");
        else if (depth < DEEPEST_FOLDER)
            find_files(source, path, depth + 1, visit);
        else
            loader_error(source->loader, place_of(source, path), "folders may nest at most %d deep", depth);
    }
    VEC_FREE(listing.names);
}

static bool read_text(Source *source, const char *path, Span *text) {
    if (source->data_bytes > MOST_DATA_BYTES) {
        loader_error(source->loader, place_of(source, MOUNT_POINT),
                     "a mod's data files may come to at most 64 MiB");
        return false;
    }
    Place place = place_of(source, path);
    const DataText *unsaved = data_text_find(source->loader->unsaved, place.file);
    if (unsaved)
        return data_text_adopt(source->loader, place.file, unsaved->text, text);
    size_t size = 0;
    char *bytes = mount_read_file(path, MAX_DATA_FILE_BYTES, &size);
    source->data_bytes += bytes ? size : 0;
    if (!bytes)
        loader_error(source->loader, place, "cannot read this file: %s",
                     size > MAX_DATA_FILE_BYTES ? "a data file may be at most 16 MiB" : mount_last_error());
    bool ok = bytes && data_text_adopt(source->loader, place.file, (Span){bytes, (int)size}, text);
    free(bytes);
    return ok;
}

static void read_data_file(Source *source, const char *path) {
    Place place = place_of(source, path);
    Span name = span_of(path + strlen(source->root));
    Span text;
    if (span_take_suffix(&name, ".txt")) {
        if (read_text(source, path, &text))
            records_read_text(source->loader, place.file, text, false);
    } else if (span_take_suffix(&name, ".json") && span_take_prefix(&name, "/data/plots/")) {
        if (read_text(source, path, &text))
            records_read_plot(source->loader, place.file, text);
    } else if (!span_take_suffix(&name, "~") && !span_take_suffix(&name, ".md")) {
        loader_warn(source->loader, place,
                    "skipped: data files end in .txt, and plots are data/plots/*.json");
    }
}

// Those that an editor has begun, and that no listing has found.
static void read_new_files(Source *source) {
    const char *folder = place_of(source, path_in(source, source->root, "data/")).file;
    EACH (const DataText, unsaved, source->loader->unsaved)
        if (strncmp(unsaved->file, folder, strlen(folder)) == 0 && !files_exist(unsaved->file))
            read_data_file(source, text_format(source->loader->arena, "%s/data/%s", source->root,
                                               unsaved->file + strlen(folder)));
}

static void add_asset(const Source *source, AssetKind kind, Span name, const char *path) {
    Loader *loader = source->loader;
    AssetStore *assets = &loader->store->assets[kind];
    Asset asset = {span_copy(name, loader->arena), path, loader->layer};
    AssetRef ref = name_map_get(&assets->names, name);
    Asset *earlier = ref ? &assets->files.items[ref - 1] : NULL;
    if (earlier && loader->layer && (earlier->namesake || !earlier->layer) &&
        asset_is_apart(loader, kind, asset.name, earlier->namesake != 0)) {
        if (!earlier->namesake) {
            earlier->namesake = assets->files.count + 1;
            earlier->namesake_from = loader->layer;
            VEC_PUSH(assets->files, asset);
            return;
        }
        earlier = &assets->files.items[earlier->namesake - 1];
    }
    if (earlier) {
        if (earlier->layer == asset.layer)
            loader_warn(loader, place_of(source, earlier->path), "skipped: %s has the same name",
                        strrchr(path, '/') + 1);
        earlier->path = path;
        earlier->layer = asset.layer;
    } else {
        VEC_PUSH(assets->files, asset);
        name_map_set(&assets->names, asset.name, assets->files.count);
    }
}

// Reads the start of a file into `head`. Reports one that cannot be read or is too large, and is then false.
static bool read_head(const Source *source, const char *path, int limit, char head[ASSET_HEAD_BYTES],
                      Span *start) {
    PHYSFS_File *file = PHYSFS_openRead(path);
    PHYSFS_sint64 length = file ? PHYSFS_readBytes(file, head, ASSET_HEAD_BYTES) : -1;
    bool fits = length >= 0 && PHYSFS_fileLength(file) <= limit;
    if (length < 0)
        loader_error(source->loader, place_of(source, path), "cannot read this file: %s", mount_last_error());
    else if (!fits)
        loader_error(source->loader, place_of(source, path),
                     "cannot read this file: %s may be at most %d MiB",
                     font_file_is_named(path) ? "a font" : "an asset", limit >> 20);
    if (file)
        PHYSFS_close(file);
    *start = (Span){head, (int)length};
    return fits;
}

static void check_asset(const Source *source, AssetKind kind, const char *path) {
    char head[ASSET_HEAD_BYTES];
    Span start;
    if (read_head(source, path, MAX_ASSET_BYTES, head, &start))
        asset_check(source->loader, place_of(source, path), kind, start);
}

static void list_asset(Source *source, const char *path) {
    AssetKind kind = source->asset_kind;
    Span name = span_of(path + strlen(source->root) + strlen(ASSET_FOLDERS[kind]) + strlen("//"));
    bool is_asset = asset_take_ending(kind, &name);
    if (is_asset)
        add_asset(source, kind, name, path);
    if (is_asset && source->loader->layer)
        check_asset(source, kind, path);
    else if (source->loader->layer)
        asset_check_ending(source->loader, place_of(source, path), kind);
}

static void list_assets(Source *source, AssetKind kind) {
    source->asset_kind = kind;
    find_files(source, path_in(source, source->root, ASSET_FOLDERS[kind]), 0, list_asset);
}

static void note_found(Source *source, const char *path) {
    VEC_PUSH(source->found, path);
}

// Catalogues are only listed, not read, since a player needs one language's at most.
static void list_catalogues(Source *source) {
    Loader *loader = source->loader;
    const char *folder = path_in(source, source->root, "locale");
    find_files(source, folder, 0, note_found);
    CatalogueFile *files = arena_alloc(loader->arena, (size_t)(source->found.count + 1) * sizeof *files);
    ModInfo *mod = &loader->store->mods.items[loader->layer];
    mod->catalogues.items = files;
    EACH (const char *, path, source->found) {
        Span name = span_of(*path);
        if (span_take_suffix(&name, ".po"))
            files[mod->catalogues.count++] = (CatalogueFile){
                *path + strlen(folder) + 1, place_of(source, *path).file, *path, loader->layer};
    }
}

// Other files there are left alone, since a font comes with its licence.
static void note_font(Source *source, const char *path) {
    char head[ASSET_HEAD_BYTES];
    Span start;
    if (!font_file_is_named(path) || !read_head(source, path, MAX_FONT_BYTES, head, &start))
        return;
    if (!font_file_starts(start))
        loader_error(source->loader, place_of(source, path),
                     "this is not a TrueType or OpenType font, whatever its name");
    else if (source->found.count == MOST_FONTS_OF_A_MOD)
        loader_error(source->loader, place_of(source, path), "a mod may have at most %d fonts",
                     MOST_FONTS_OF_A_MOD);
    else
        note_found(source, path);
}

static void list_fonts(Source *source) {
    Loader *loader = source->loader;
    source->found.count = 0;
    find_files(source, path_in(source, source->root, FONT_FOLDER), 0, note_font);
    FontFile *files = arena_alloc(loader->arena, MOST_FONTS_OF_A_MOD * sizeof *files);
    ModInfo *mod = &loader->store->mods.items[loader->layer];
    mod->fonts.items = files;
    EACH (const char *, path, source->found)
        files[mod->fonts.count++] = (FontFile){place_of(source, *path).file, *path, loader->layer};
}

static bool holds_files(const Source *source, const char *folder) {
    return PHYSFS_exists(path_in(source, folder, "data")) ||
           PHYSFS_exists(path_in(source, folder, "assets")) ||
           PHYSFS_exists(path_in(source, folder, "locale"));
}

static bool holds_info(const Source *source, const char *folder) {
    return PHYSFS_exists(path_in(source, folder, "mod.txt"));
}

// Zipping a folder often puts that folder at the top, and mod.txt may then be beside it. NULL unless there is
// exactly one mod.
static const char *find_root(const Source *source) {
    if (holds_files(source, MOUNT_POINT))
        return MOUNT_POINT;
    const char *root = NULL;
    int count = 0;
    Listing listing = list_folder(source, MOUNT_POINT);
    EACH (const char *, name, listing.names) {
        const char *folder = path_in(source, MOUNT_POINT, *name);
        PHYSFS_Stat stat;
        if (PHYSFS_stat(folder, &stat) && stat.filetype == PHYSFS_FILETYPE_DIRECTORY &&
            (holds_files(source, folder) || holds_info(source, folder))) {
            root = folder;
            count++;
        }
    }
    VEC_FREE(listing.names);
    if (!count && holds_info(source, MOUNT_POINT))
        return MOUNT_POINT; // it may do no more than require other mods
    return count == 1 ? root : NULL;
}

static void check_top(const Source *source) {
    bool has_data = PHYSFS_exists(path_in(source, source->root, "data"));
    Listing listing = list_folder(source, source->root);
    EACH (const char *, name, listing.names) {
        const char *lower = span_copy_lower(span_of(*name), source->loader->arena);
        if (span_index(span_of(*name), NAMES("data", "assets", "locale", "mod.txt")) >= 0 &&
            !PHYSFS_exists(path_in(source, source->root, lower)))
            loader_error(source->loader, place_of(source, path_in(source, source->root, *name)),
                         "'%s' is in the wrong letter case; did you mean '%s'?", *name, lower);
        bool is_mod = source->loader->layer > 0; // an installed game has its own fonts here
        if (is_mod && span_index(span_of(*name), NAMES("plots", "sprites", "sounds", "music", "fonts")) >= 0)
            loader_warn(source->loader, place_of(source, path_in(source, source->root, *name)),
                        "skipped: this folder goes in %s/", strcmp(lower, "plots") == 0 ? "data" : "assets");
        Span stem = span_of(*name);
        if (span_take_suffix(&stem, ".po"))
            loader_warn(source->loader, place_of(source, path_in(source, source->root, *name)),
                        "skipped: catalogues go in a folder named locale");
        if (!has_data && span_take_suffix(&stem, ".txt") &&
            span_index(stem, NAMES("mod", "readme", "license", "licence", "credits")) < 0)
            loader_warn(source->loader, place_of(source, path_in(source, source->root, *name)),
                        "skipped: data files go in a folder named data");
    }
    VEC_FREE(listing.names);
}

// A folder that is like none of ours may hold the author's sources.
static void check_asset_folders(const Source *source) {
    const char *assets = path_in(source, source->root, "assets");
    Listing listing = list_folder(source, assets);
    EACH (const char *, name, listing.names) {
        Suggestion suggestion = {span_of(*name)};
        const char *meant = font_file_is_named(*name) ? "fonts" : NULL;
        suggestion_offer(&suggestion, "fonts");
        for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0;) {
            Span stem = span_of(*name);
            suggestion_offer(&suggestion, strchr(ASSET_FOLDERS[kind], '/') + 1);
            meant = asset_take_ending(kind, &stem) ? strchr(ASSET_FOLDERS[kind], '/') + 1 : meant;
        }
        if (!meant && suggestion.distance <= 1)
            meant = suggestion.best;
        if (meant && strcmp(meant, *name) != 0)
            loader_warn(source->loader, place_of(source, path_in(source, assets, *name)),
                        "skipped: such files go in assets/%s/", meant);
    }
    VEC_FREE(listing.names);
}

// The folders and files at the top of a mod are opened by name, so no listing has passed over links there.
static bool is_there(const Source *source, const char *folder, const char *name) {
    PHYSFS_Stat stat;
    const char *path = path_in(source, folder, name);
    if (!PHYSFS_stat(path, &stat))
        return false;
    if (stat.filetype <= PHYSFS_FILETYPE_DIRECTORY || source->loader->layer == 0)
        return true;
    loader_warn(source->loader, place_of(source, path), "skipped: links and special files are not read");
    return false;
}

static void read_mounted_source(Source *source) {
    source->root = find_root(source);
    if (!source->root) {
        loader_error(source->loader, place_of(source, MOUNT_POINT),
                     "there is no data/ or assets/ folder here");
        source->root = MOUNT_POINT;
    }
    check_top(source);
    const char *info_folder = holds_info(source, source->root) ? source->root : MOUNT_POINT;
    const char *info = path_in(source, info_folder, "mod.txt");
    Span text;
    if (is_there(source, info_folder, "mod.txt") && read_text(source, info, &text))
        records_read_text(source->loader, place_of(source, info).file, text, true);
    if (source->loader->surveying)
        return;
    if (is_there(source, source->root, "data"))
        find_files(source, path_in(source, source->root, "data"), 0, read_data_file);
    read_new_files(source);
    if (is_there(source, source->root, "locale"))
        list_catalogues(source);
    if (!is_there(source, source->root, "assets"))
        return;
    if (source->loader->layer)
        check_asset_folders(source);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        if (is_there(source, source->root, ASSET_FOLDERS[kind]))
            list_assets(source, kind);
    if (is_there(source, source->root, FONT_FOLDER))
        list_fonts(source);
}

void source_read(Loader *loader, const char *path) {
    Span shown = span_of(path);
    span_take_suffix(&shown, "/");
    Source source = {loader, span_copy(shown, loader->arena)};
    VEC_PUSH(loader->store->sources, span_copy(span_of(path), loader->arena));
    mod_txt_begin(loader, path);
    if (span_take_suffix(&shown, ".txt")) {
        if (!loader->surveying)
            source_read_file(loader, path);
        return;
    }
    if (mount_count_zip_entries(path) > MOST_ZIP_ENTRIES) {
        loader_error(
            loader, place_of(&source, MOUNT_POINT),
            "a zip may hold at most %d files and folders: unpack this mod into a folder, or split it",
            MOST_ZIP_ENTRIES);
        return;
    }
    if (!mount_source(path)) {
        loader_error(loader, (Place){path, 1, 1}, "cannot open this as a folder or a zip: %s",
                     mount_last_error());
        return;
    }
    read_mounted_source(&source);
    PHYSFS_unmount(path);
    VEC_FREE(source.found);
}

int source_layer_of(const ContentStore *store, const char *file) {
    for (int layer = store->sources.count - 1; layer >= 0; layer--) {
        const char *source = store->sources.items[layer];
        if (strncmp(file, source, strlen(source)) != 0)
            continue;
        Span name = span_of(file + strlen(source));
        if (!name.length || strcmp(name.start, "/mod.txt") == 0 ||
            (source_is_plot(file) ? span_take_prefix(&name, "/data/plots/")
                                  : span_take_suffix(&name, ".txt") && span_take_prefix(&name, "/data/")))
            return layer;
    }
    return store->sources.count;
}

bool source_is_plot(const char *file) {
    Span name = span_of(file);
    return span_take_suffix(&name, ".json");
}

void source_read_text(Loader *loader, const char *file, Span text, bool is_mod_info) {
    if (source_is_plot(file))
        records_read_plot(loader, file, text);
    else
        records_read_text(loader, file, text, is_mod_info);
}

void source_read_file(Loader *loader, const char *path) {
    const char *file = span_copy(span_of(path), loader->arena);
    const DataText *unsaved = data_text_find(loader->unsaved, file);
    size_t size = 0;
    char *bytes = unsaved ? NULL : files_read(path, MAX_DATA_FILE_BYTES, &size);
    Span text;
    if (!bytes && !unsaved)
        loader_error(loader, (Place){file, 1, 1}, "cannot read this file: %s", strerror(errno));
    else if (data_text_adopt(loader, file, unsaved ? unsaved->text : (Span){bytes, (int)size}, &text))
        source_read_text(loader, file, text, false);
    free(bytes);
}
