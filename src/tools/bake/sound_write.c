// Writes a finished mix through libsndfile.
#include "tools/bake/sound.h"

#include "base/text.h"

#include <sndfile.h>
#include <stdbool.h>

enum { BLOCK_FRAMES = 1024 };

static bool write_frames(SNDFILE *file, const Mix *mix) {
    size_t count = mix->channels[0].count;
    for (size_t frame = 0; frame < count;) {
        double block[BLOCK_FRAMES * SOUND_CHANNELS];
        sf_count_t filled = 0;
        for (int i = 0; i < BLOCK_FRAMES && frame < count; i++, frame++)
            for (int channel = 0; channel < mix->channel_count; channel++)
                block[filled++] = mix->channels[channel].samples[frame];
        if (sf_write_double(file, block, filled) != filled)
            return false;
    }
    return true;
}

void sound_write(const Mix *mix, const Recipe *recipe, const char *folder) {
    bool vorbis = sound_repeats(recipe);
    Arena arena = {0};
    const char *path = text_format(&arena, "%s/%s.%s", folder, recipe->name, vorbis ? "ogg" : "wav");
    SF_INFO info = {.samplerate = (int)mix->channels[0].rate,
                    .channels = mix->channel_count,
                    .format = vorbis ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        source_fail((Origin){path}, "%s", sf_strerror(NULL));
    double quality = recipe->quality;
    if (vorbis)
        sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    if (!write_frames(file, mix))
        source_fail((Origin){path}, "%s", sf_strerror(file));
    int error = sf_close(file);
    if (error)
        source_fail((Origin){path}, "%s", sf_error_number(error));
    arena_free(&arena);
}
