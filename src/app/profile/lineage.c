#include "app/profile/lineage.h"

#include "base/array.h"
#include "formats/position_text.h"
#include "sim/move_iterator.h"
#include "sim/playback.h"

#include <inttypes.h>
#include <string.h>

bool lineage_of(const Session *session, Lineage *lineage) {
    const Setup *setup = &session->setup;
    Text start = {0};
    text_printf(&start, "%" PRIu64 " %d\n", setup->seed, setup->level);
    position_write(setup->game, &setup->start, &start);
    *lineage = (Lineage){.setup = checksum_add(CHECKSUM_START, span_of(text_string(&start))),
                         .time = run_time(&session->run),
                         .may_have_undone = session->assisted && setup->game->motion == NULL};
    bool ok = !start.failed;
    text_free(&start);

    MoveIterator iterator;
    move_iterator_begin(&iterator, session);
    while (ok && move_iterator_next(&iterator)) {
        TimedMove *moves = array_grow(lineage->moves, lineage->count, sizeof *moves);
        ok = moves != NULL;
        if (ok) {
            lineage->moves = moves;
            const Play *play = &iterator.run.play;
            Millis time = playback_is_timed(setup) ? play->moved_at : 0;
            moves[lineage->count++] = (TimedMove){play->last_move, (uint32_t)time};
        }
    }
    return ok;
}

bool lineage_leads_to(const Lineage *earlier, const Lineage *later) {
    return earlier->setup == later->setup && earlier->count <= later->count &&
           (earlier->count == 0 ||
            memcmp(earlier->moves, later->moves, earlier->count * sizeof(TimedMove)) == 0);
}
