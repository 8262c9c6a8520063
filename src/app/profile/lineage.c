#include "app/profile/lineage.h"

#include "base/array.h"
#include "formats/position_text.h"
#include "sim/move_iterator.h"
#include "sim/playback.h"

#include <inttypes.h>
#include <string.h>

static bool add_move(Lineage *lineage, Move move, Millis time) {
    TimedMove *moves = array_grow(lineage->moves, lineage->count, sizeof *moves);
    if (moves != NULL) {
        lineage->moves = moves;
        moves[lineage->count++] = (TimedMove){move, (uint32_t)time};
    }
    return moves != NULL;
}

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
        const Play *play = &iterator.run.play;
        ok = add_move(lineage, play->last_move, playback_is_timed(setup) ? play->moved_at : 0);
    }
    return ok;
}

bool lineage_of_match(const MatchLog *log, Lineage *lineage) {
    *lineage = (Lineage){.setup = (Checksum)log->setup.seed, .time = match_log_time(log)};
    for (int round = 0; round < log->round_count; round++) {
        const Journal *journal = &log->rounds[round].journals[SIDE_LEFT];
        for (size_t i = 0; i < journal->count; i++) {
            Input input = journal->inputs[i];
            if (input.kind == INPUT_PRESS && !add_move(lineage, input.subject, input.time)) {
                return false;
            }
        }
    }
    return true;
}

bool lineage_leads_to(const Lineage *earlier, const Lineage *later) {
    return earlier->setup == later->setup && earlier->count <= later->count &&
           (earlier->count == 0 ||
            memcmp(earlier->moves, later->moves, earlier->count * sizeof(TimedMove)) == 0);
}
