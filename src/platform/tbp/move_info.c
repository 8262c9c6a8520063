#include "platform/tbp/move_info.h"

#include "base/json.h"
#include "base/numbers.h"

static const char *const KEYS[INFO_COUNT] = {"nodes", "nps", "depth"};

void tbp_move_info_add(TbpMoveInfo *info, InfoFigure figure, int64_t value) {
    info->sums[figure] = add_saturating(info->sums[figure], value);
    info->counts[figure]++;
}

void tbp_move_info_read(TbpMoveInfo *info, const json_t *suggestion) {
    const double largest = 1e15;
    for (InfoFigure figure = 0; figure < INFO_COUNT; figure++) {
        const json_t *given =
            json_object_get(json_object_get(suggestion, "move_info"), KEYS[figure]);
        double value = json_number_value(given);
        if (json_is_number(given) && value >= 0 && value <= largest) {
            tbp_move_info_add(info, figure, (int64_t)value);
        }
    }
}

void tbp_put_move_info(Text *out, const char *key, const TbpMoveInfo *info) {
    bool is_open = false;
    for (InfoFigure figure = 0; figure < INFO_COUNT; figure++) {
        if (info->counts[figure] == 0) {
            continue;
        }
        if (!is_open) {
            json_open_object(out, key);
            is_open = true;
        }
        json_put_number(out, KEYS[figure], info->sums[figure] / info->counts[figure]);
    }
    if (is_open) {
        json_close_object(out);
    }
}
