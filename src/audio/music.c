#include "audio/music.h"

#include "audio/mixer.h"

#include <string.h>

void music_fill(Music *music, int16_t *stream, int frames) {
    memset(stream, 0, (size_t)frames * 2 * sizeof *stream);
    if (music->recording)
        recording_read(music->recording, stream, frames);
    float step = 1000.0F / MIXER_RATE / (float)(music->leaving ? -MUSIC_FADE_OUT_MS : MUSIC_FADE_IN_MS);
    for (int i = 0; i < frames; i++, stream += 2) {
        float next = music->presence + step;
        if (next > 0)
            music->presence = next < 1 ? next : 1;
        else
            music->presence = 0;
        stream[0] = (int16_t)((float)stream[0] * music->volume * music->presence);
        stream[1] = (int16_t)((float)stream[1] * music->volume * music->presence);
    }
}
