#include "app/profile/lineage.h"

#include "base/array.h"
#include "formats/position_text.h"
#include "sim/move_iterator.h"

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
        Move *moves = array_grow(lineage->moves, lineage->count, sizeof *moves);
        ok = moves != NULL;
        if (ok) {
            lineage->moves = moves;
            moves[lineage->count++] = iterator.run.play.last_move;
        }
    }
    return ok;
}

bool lineage_leads_to(const Lineage *earlier, const Lineage *later) {
    return earlier->setup == later->setup && earlier->count <= later->count &&
           (earlier->count == 0 ||
            memcmp(earlier->moves, later->moves, earlier->count * sizeof(Move)) == 0);
}
