#include "content/load/store.h"

#include <string.h>

static uint64_t ticket(const PlotDef *plot, uint64_t seed) {
    Rng rng = rng_stream(seed, plot->guid);
    return rng_next(&rng);
}

static bool is_replaced(const Content *content, PlotRef ref) {
    const KindStore *plots = &content->store->kinds[KIND_PLOT];
    return ref && plots->records.items[ref - 1].layer < plots->first_layer;
}

bool content_plot_in_play(const Content *content, PlotRef ref, uint64_t seed) {
    const PlotDef *plot = content_plot(content, ref);
    if (is_replaced(content, ref))
        return false;
    if (!*plot->draw)
        return true;
    uint64_t own = ticket(plot, seed);
    int rivals = 0;
    int ahead = 0;
    for (PlotRef other = 1; other <= content_count(content, KIND_PLOT); other++) {
        const PlotDef *rival = content_plot(content, other);
        if (strcmp(rival->draw, plot->draw) != 0 || is_replaced(content, other))
            continue;
        rivals++;
        ahead += ticket(rival, seed) > own;
    }
    return ahead < int_divide_up(rivals * content_rules(content)->side_quests, 100);
}
