#include "app/checks/asset_decoding.h"

#include "audio/device.h"
#include "audio/recording.h"
#include "content/mods/asset_files.h"
#include "render/gfx/png_file.h"

typedef struct {
    Diagnostics *diagnostics;
    bool opened_device; // not until there is a sound to decode, and never while the game has one open
} Decoding;

static bool decodes(Decoding *decoding, const AssetFile *file) {
    if (file->kind == ASSET_SPRITE) {
        Image image = png_file_decode(file->bytes, file->size);
        bool decoded = image.pixels != NULL;
        free(image.pixels);
        return decoded;
    }
    if (!Mix_QuerySpec(NULL, NULL, NULL)) {
        decoding->opened_device = device_open_silent();
        if (!decoding->opened_device)
            return false;
    }
    return recording_check(file);
}

static void check_file(void *context, const AssetFile *file, Place place, bool in_mod) {
    Decoding *decoding = context;
    bool warned_on_loading = in_mod && file->bytes && !file->format;
    if (!warned_on_loading && !decodes(decoding, file))
        diagnostics_add(decoding->diagnostics, SEVERITY_ERROR, place, "this cannot be %s: %s",
                        file->kind == ASSET_SPRITE ? "drawn" : "played", SDL_GetError());
}

void asset_decoding_check(const Content *content, bool base_too, Diagnostics *diagnostics) {
    Decoding decoding = {diagnostics};
    content_visit_assets(content, base_too, check_file, &decoding);
    if (decoding.opened_device)
        device_close();
}
