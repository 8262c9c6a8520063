#include "analysis/puzzles/rota.h"

#include "base/array.h"

enum {
    MOST_RECENT_USES = 3,
};

bool rota_has_had(const Rota *rota, int64_t id) {
    for (size_t i = 0; i < rota->count; i++) {
        if (rota->ids[i] == id) {
            return true;
        }
    }
    return false;
}

void rota_add(Rota *rota, int64_t id, Themes themes) {
    rota->recent[rota->count % RECENT_PUZZLES] = themes;
    int64_t *ids = array_grow(rota->ids, rota->count, sizeof id);
    if (ids != NULL) {
        rota->ids = ids;
        ids[rota->count++] = id;
    }
}

Themes rota_tired_themes(const Rota *rota) {
    Themes tired = 0;
    for (int theme = 0; theme < MAX_THEMES; theme++) {
        int uses = 0;
        for (int i = 0; i < RECENT_PUZZLES; i++) {
            uses += themes_have(rota->recent[i], theme);
        }
        tired |= (Themes)(uses >= MOST_RECENT_USES) << theme;
    }
    return tired;
}
