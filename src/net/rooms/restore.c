#include "net/rooms/restore.h"

#include "net/live_round.h"

// A round that a claim has not got to is one in which nothing is known yet.
static const RoundRecord *round_in(const Transcript *claim, int index) {
    static const RoundRecord EMPTY = {.decision = {.winner = SIDE_NONE, .forfeited = SIDE_NONE}};
    return index < claim->round_count ? &claim->rounds[index] : &EMPTY;
}

static bool copy_tracks(const RoundRecord *claimed[SIDE_COUNT], Transcript *restored) {
    RoundRecord *round = transcript_round(restored);
    bool ok = true;
    for (Side side = 0; side < SIDE_COUNT && ok; side++) {
        const Track *own = &claimed[side]->tracks[side];
        ok = track_leads_to(&claimed[side_other(side)]->tracks[side], own, &restored->rules) &&
             track_extend(&round->tracks[side], &restored->rules,
                          track_words_from(own, (TrackCursor){0}), own->known) == DENIAL_NONE;
    }
    if (!ok) {
        track_free(&round->tracks[SIDE_LEFT]);
        track_free(&round->tracks[SIDE_RIGHT]);
    }
    return ok;
}

static Decision rule_on(const RoundRecord *claimed[SIDE_COUNT], const Transcript *restored) {
    LiveRound live;
    live_round_begin(&live, restored);
    live_round_catch_up(&live, restored);
    Decision decision = live_round_decision(&live, restored);
    // Inputs do not show a forfeit, so it stands only if its loser owns up to it.
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Millis counted = claimed[side]->decision.counted;
        if (claimed[side]->decision.forfeited == side &&
            counted <= round_settled(transcript_round(restored)) &&
            (!decision.is_over || counted < decision.counted)) {
            return (Decision){true, counted, side_other(side), side};
        }
    }
    return decision;
}

static bool bears_out(const Decision *decision, const Decision *claimed) {
    return !claimed->is_over ||
           (decision->is_over && decision->counted == claimed->counted &&
            decision->winner == claimed->winner && decision->forfeited == claimed->forfeited);
}

static bool restore_round(const Transcript *left, const Transcript *right, Transcript *restored) {
    int index = restored->round_count;
    if (index > 0 && (transcript_is_live(restored) || !transcript_is_under_way(restored))) {
        return false;
    }
    const RoundRecord *claimed[SIDE_COUNT] = {round_in(left, index), round_in(right, index)};
    RoundRecord *round = transcript_add_round(restored);
    round->is_repeated = !copy_tracks(claimed, restored);
    round->decision = rule_on(claimed, restored);
    return bears_out(&round->decision, &claimed[SIDE_LEFT]->decision) &&
           bears_out(&round->decision, &claimed[SIDE_RIGHT]->decision);
}

void restore_match(const Transcript *left, const Transcript *right, Transcript *restored) {
    bool ok = transcript_is_of_same_match(left, right);
    if (ok) {
        transcript_begin(restored, &left->setup);
        restored->setup.contestants[SIDE_RIGHT] = right->setup.contestants[SIDE_RIGHT];
    }
    while (ok && restored->round_count < max_int(left->round_count, right->round_count)) {
        ok = restore_round(left, right, restored);
    }
    if (!ok) {
        transcript_free(restored);
    }
}
