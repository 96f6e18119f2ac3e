#include "audio/loop.h"

#include "audio/recording.h"

Loop loop_load(const Content *content, SoundRef sound) {
    Loop loop = {.sound = sound};
    Mix_Chunk *chunk = sound ? recording_load_sound(content, sound) : NULL;
    if (!chunk)
        return loop;
    const int16_t *stereo = (const void *)chunk->abuf;
    loop.frames = (int)(chunk->alen / DEVICE_FRAME_BYTES);
    loop.samples = memory_alloc(loop.frames, sizeof *loop.samples);
    for (int i = 0; i < loop.frames; i++, stereo += 2)
        loop.samples[i] = (int16_t)((stereo[0] + stereo[1]) / 2);
    Mix_FreeChunk(chunk);
    return loop;
}
