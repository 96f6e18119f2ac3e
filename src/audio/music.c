#include "audio/music.h"

#include "audio/device.h"
#include "content/mods/asset_files.h"

enum { FADE_IN_MS = 300, FADE_OUT_MS = 500, FOR_EVER = -1 };

void music_stop(Music *music) {
    Mix_HaltMusic(); // or Mix_FreeMusic would wait for a fade to end
    Mix_FreeMusic(music->stream);
    free(music->bytes);
    *music = (Music){0};
}

static void start(Music *music, Backdrop *backdrop, const Content *content, MusicRef piece) {
    AssetFile file = content_read_asset(content, ASSET_MUSIC, piece);
    *music = (Music){piece, recording_open_music(&file), file.bytes};
    backdrop_set_piece(backdrop,
                       music->stream ? (int)SDL_lround(Mix_MusicDuration(music->stream) * DEVICE_RATE) : 0);
    if (!music->stream || Mix_FadeInMusic(music->stream, FOR_EVER, FADE_IN_MS) != 0)
        recording_report(content, ASSET_MUSIC, piece);
}

bool music_change(Music *music, Backdrop *backdrop, const Content *content, MusicRef piece) {
    if (piece == music->piece && !music->leaving)
        return false;
    if (!music->leaving)
        Mix_FadeOutMusic(FADE_OUT_MS);
    music->leaving = true;
    backdrop_piece_leaves(backdrop);
    if (Mix_PlayingMusic())
        return true;
    music_stop(music);
    if (piece)
        start(music, backdrop, content, piece);
    return false;
}
