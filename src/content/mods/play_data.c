#include "content/mods/play_data.h"

#include "content/describe.h"
#include "content/load/load.h"

Content *content_load_for_play(const ContentSources *sources, Diagnostics *problems) {
    Content *content = content_load(sources, problems);
    if (content)
        content_drop_lines(content);
    return content;
}

static void read_data(void *context) {
    PlayDataReading *reading = context;
    PlayData *data = &reading->data;
    ContentSources sources = mod_list_read(&data->mods, reading->sources, reading->saves);
    data->content = content_load_for_play(&sources, &data->problems);
    data->without_mods = !data->content && (sources.mod_count || sources.extra_file);
    if (data->without_mods) {
        Diagnostics repeated = {0};
        data->content = content_load_for_play(
            &(ContentSources){.base = sources.base, .effects = sources.effects}, &repeated);
        diagnostics_free(&repeated);
    }
}

void play_data_start(PlayDataReading *reading, const ContentSources *sources, const char *saves) {
    *reading = (PlayDataReading){sources, saves};
    task_start(&reading->task, read_data, reading);
}

PlayData play_data_take(PlayDataReading *reading) {
    task_wait(&reading->task);
    PlayData data = reading->data;
    reading->data = (PlayData){0};
    return data;
}

void play_data_free(PlayData *data) {
    mod_list_free(&data->mods);
    content_free(data->content);
    diagnostics_free(&data->problems);
}
