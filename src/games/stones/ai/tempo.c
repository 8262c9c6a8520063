#include "games/stones/ai/tempo.h"

// Averages over play.
enum {
    LINK_MS = 740,
    STONES_A_LINK = 4,
    SPLIT_MS = 250,             // for the halves of a pair that part
    SETTLING_MS = SPLIT_MS / 3, // the same, over all pairs
    FLIGHT_MS = 500,
    LONGEST_MS = 60 * SECOND_MS,
};

static int bounded(Millis time) {
    return (int)max_millis(min_millis(time, LONGEST_MS), 0);
}

// The rival's average includes the time in which its chains popped.
static int rival_pair_ms(const Threat *threat) {
    int average = bounded(threat->rival_move_ms);
    int links = stones_state(&threat->rival)->stones_cleared / STONES_A_LINK;
    int popping = bounded((Millis)links * LINK_MS / max_int(threat->rival.moves, 1));
    return max_int(average - popping, average / 2);
}

Tempo tempo_of(const Threat *threat) {
    const int pairs_to_judge_by = 3;
    int own_ms = bounded(threat->move_ms) + SETTLING_MS;
    bool is_known = threat->rival.moves >= pairs_to_judge_by;
    return (Tempo){own_ms, is_known ? max_int(rival_pair_ms(threat), 1) : own_ms,
                   bounded(threat->rival_busy_ms)};
}

Incoming tempo_incoming(const Position *position, const Threat *threat) {
    int owed = min_int(position->garbage + threat->coming, MOST_FORESEEN);
    // One pair too many is fatal, so allow for one that is slow and splits.
    Millis in_hand = threat->ready_in_ms - threat->move_ms / 5 - SPLIT_MS;
    return (Incoming){
        .owed = owed,
        .later = min_int(position->garbage_later + threat->coming, owed),
        .pairs = bounded(in_hand) / tempo_of(threat).own_ms + 1,
    };
}

int tempo_pairs_to_answer(Tempo tempo, int pairs, int links) {
    int time = pairs * tempo.own_ms + links * LINK_MS + FLIGHT_MS - tempo.rival_busy_ms;
    // The pair in its hand is half placed already.
    return max_int(time + tempo.rival_ms / 2, 0) / tempo.rival_ms + 1;
}

int tempo_pairs_in_links(Tempo tempo, int links) {
    return links * LINK_MS / tempo.own_ms;
}
