// A chance is the mean of short play-outs by the player of human.h, each of which ends in a loss,
// in the target, or on a board whose chance has been learned.
#include "games/cube/ai/weigh.h"

#include "base/hash.h"
#include "games/cube/ai/chance.h"
#include "games/cube/ai/second_opinion.h"
#include "games/cube/game.h"

enum {
    PERCENT = 100,
    SOLID_HORIZON = 8, // moves
    FLAT_HORIZON = 24,
    PLAYOUTS_A_BATCH = 12,

    // Batches for each move, at the usual budget.
    GLANCE_BATCHES = 2,
    CHOICE_BATCHES = 12,
    FEWEST_GAP_BATCHES = 4,
    SURE_GAP_BATCHES = 24,
    MOST_GAP_BATCHES = 160,

    // Losses, of FULL_WORTH.
    SLIGHT_LOSS = 50,
    FINE_NOISE = 10,
    NOISES_IN_A_CLEAR_LOSS = 10,
    DECISIVE_STAKE = 300, // a move with more at stake counts no more
    ACCURACY_SCALE = 80,

    // Steps of progress.
    HALFWAY = PROGRESS_STEPS / 2,
    FIRST_CREDIT = 2,
};

typedef struct {
    const Position *position;
    Human human;
    int percent;
    uint64_t choosing_luck;
    uint64_t measuring_luck;
} Scales;

// A move, and perhaps the one that is to follow it whenever that is legal.
typedef struct {
    Move move;
    Move next; // or CUBE_MOVES
} Line;

typedef struct {
    int batches;
    int64_t sum;
} Chances;

// Two lines under the same luck.
typedef struct {
    Chances played;
    Chances rival;
    int loss;
    int noise;
} Gap;

static int scaled(const Scales *scales, int batches) {
    return max_int(batches * scales->percent / PERCENT, 2);
}

static int mean_of(Chances chances) {
    return (int)(chances.sum / max_int(chances.batches, 1));
}

static int share_of(int part, int whole) {
    return part * FULL_WORTH / max_int(whole, 1);
}

static int play_out(const Scales *scales, Slid slid, Move next, Random random) {
    const Human *human = &scales->human;
    int left = cube_is_flat(human->mode) ? FLAT_HORIZON : SOLID_HORIZON;
    for (; !board_has_power(&slid.board, human->target); left--, next = CUBE_MOVES) {
        if (left == 0) {
            Traits traits;
            cube_list_traits(human, &slid.board, &traits);
            return cube_chance(&traits, CUBE_TRAIT_WEIGHTS[scales->position->variant]);
        }
        if (human_play(human, &slid, next, &random) == CUBE_MOVES) {
            return 0;
        }
    }
    return SURE_CHANCE;
}

// Returns the batch's mean. Every line meets the same luck in its nth batch.
static int add_batch(const Scales *scales, Line line, uint64_t luck, Chances *chances) {
    Random random = random_new(luck + (uint64_t)chances->batches, STREAM_DEAL);
    Slid slid = cube_slid(scales->position, line.move);
    int sum = 0;
    for (int i = 0; i < PLAYOUTS_A_BATCH; i++) {
        sum += play_out(scales, slid, line.next, (Random){random_next(&random)});
    }
    chances->batches++;
    chances->sum += sum / PLAYOUTS_A_BATCH;
    return sum / PLAYOUTS_A_BATCH;
}

static void sample_move(const Scales *scales, Move move, int batches, Chances *chances) {
    while (chances->batches < scaled(scales, batches)) {
        add_batch(scales, (Line){move, CUBE_MOVES}, scales->choosing_luck, chances);
    }
}

// The moves with the best chance and the worst, among those that have been sampled.
typedef struct {
    Move best;
    int spread; // the loss of the worst
} Extremes;

static Extremes find_extremes(const Chances *by_move, Move played) {
    Move best = played;
    int least = mean_of(by_move[played]);
    for (Move move = 0; move < CUBE_MOVES; move++) {
        if (by_move[move].batches > 0) {
            best = mean_of(by_move[move]) > mean_of(by_move[best]) ? move : best;
            least = min_int(least, mean_of(by_move[move]));
        }
    }
    int most = mean_of(by_move[best]);
    return (Extremes){best, share_of(most - least, most)};
}

// Of the moves whose bits are set, or `played` if none does better.
static Move best_among(const Chances *by_move, unsigned moves, Move played) {
    Move best = played;
    for (Move move = 0; move < CUBE_MOVES; move++) {
        if ((moves >> move & 1) != 0 && mean_of(by_move[move]) > mean_of(by_move[best])) {
            best = move;
        }
    }
    return best;
}

// Glances at each legal move, and looks longer only if the choice matters.
static Extremes survey(const Scales *scales, Move played, Chances *by_move) {
    MoveList legal;
    CUBE_RULES.list_moves(scales->position, MOVES_ALL, &legal);
    for (int i = 0; i < legal.count; i++) {
        sample_move(scales, legal.moves[i], GLANCE_BATCHES, &by_move[legal.moves[i]]);
    }
    Extremes glance = find_extremes(by_move, played);
    int most = mean_of(by_move[glance.best]);
    if (glance.spread < SLIGHT_LOSS && most > 0) {
        return glance;
    }
    for (int i = 0; i < legal.count; i++) {
        sample_move(scales, legal.moves[i], CHOICE_BATCHES, &by_move[legal.moves[i]]);
    }
    return find_extremes(by_move, played);
}

static bool is_settled(const Scales *scales, const Gap *gap) {
    int batches = gap->played.batches;
    if (batches >= scaled(scales, FEWEST_GAP_BATCHES) && gap->loss + 2 * gap->noise < SLIGHT_LOSS) {
        return true;
    }
    bool is_clear = gap->noise <= max_int(FINE_NOISE, gap->loss / NOISES_IN_A_CLEAR_LOSS);
    return batches >= scaled(scales, is_clear ? SURE_GAP_BATCHES : MOST_GAP_BATCHES);
}

// On other luck than chose the rival, which would flatter it.
static Gap measure_gap(const Scales *scales, Line played, Move rival) {
    Gap gap = {0};
    PairedGaps gaps = {0};
    do {
        int theirs =
            add_batch(scales, (Line){rival, CUBE_MOVES}, scales->measuring_luck, &gap.rival);
        paired_gaps_add(&gaps,
                        theirs - add_batch(scales, played, scales->measuring_luck, &gap.played));
        int stake = mean_of(gap.rival);
        gap.loss = share_of(max_int(stake - mean_of(gap.played), 0), stake);
        gap.noise = share_of(paired_gaps_noise(&gaps), stake);
    } while (!is_settled(scales, &gap));
    return gap;
}

// The player's next slide may be a better sequel than the one that the play-outs find.
static Gap measure_with_sequel(const Scales *scales, const WeighParams *params, Move rival) {
    Move played = params->turn->move;
    Gap gap = measure_gap(scales, (Line){played, CUBE_MOVES}, rival);
    if (params->after > 0 && gap.loss >= SLIGHT_LOSS) {
        Gap followed = measure_gap(scales, (Line){played, params->turn[1].move}, rival);
        // Its noise is not taken, since less of that could turn a doubt into a fault.
        if (followed.loss + followed.noise < gap.loss) {
            gap.loss = followed.loss;
            gap.played = followed.played;
            gap.rival = followed.rival;
        }
    }
    return gap;
}

// Of PROGRESS_STEPS for the goal. Tiles that lie unmerged count only up to twice the largest.
static int progress_made(const Position *position) {
    int goal = cube_mode(position)->goal_power;
    int doublings_left = clamp_int(goal - cube_top_power(cube_board(position)), 0, goal);
    return min_int(cube_progress(cube_board(position), goal), 2 * PROGRESS_STEPS >> doublings_left);
}

// Every game ends in hard choices, and only a weak player meets them early. So a fault counts half
// when halfway to the goal, and a seventeenth at the goal. Of FULL_WORTH.
static int blame_at(int progress) {
    const int half_squared = HALFWAY * HALFWAY;
    int lateness = progress * progress * progress * progress / half_squared;
    return share_of(half_squared, half_squared + lateness);
}

// Anyone finds the way out among a few small tiles, so a sound move counts fully only from halfway.
static int credit_at(int progress) {
    return share_of(min_int(progress + FIRST_CREDIT, HALFWAY), HALFWAY);
}

// A game is hundreds of moves that hardly matter and a few that decide it, so a move counts by what
// could be lost and what was. The more was lost, the more it counts as a fault.
static int weight_of(const Position *position, int spread, int loss) {
    int progress = progress_made(position);
    int stake = min_int(spread + 2 * loss - SLIGHT_LOSS, DECISIVE_STAKE);
    int share =
        (blame_at(progress) * loss + credit_at(progress) * SLIGHT_LOSS) / (loss + SLIGHT_LOSS);
    return max_int(stake * share / FULL_WORTH, 1);
}

void cube_weigh(const WeighParams *params, Weighing *weighing) {
    const Position *position = &params->turn->position;
    uint64_t luck = hash_add(hash_words(cube_board(position), sizeof(CubeBoard)), params->luck);
    Scales scales = {
        .position = position,
        .human = cube_human(position, params->cpu),
        .percent = params->percent,
        .choosing_luck = hash_add(luck, 1),
        .measuring_luck = hash_add(luck, 2),
    };
    Move played = params->turn->move;
    Chances by_move[CUBE_MOVES] = {0};
    Extremes extremes = survey(&scales, played, by_move);
    Move rival = played;
    if (extremes.best != played) {
        rival = best_among(by_move, cube_better_moves(params), played);
    }
    Gap gap = {.played = by_move[played]};
    if (rival != played) {
        gap = measure_with_sequel(&scales, params, rival);
    }
    int noise = min_int(gap.noise, FULL_WORTH);
    Plan plan = {mean_of(gap.played), 1, {played}};
    // The player has the benefit of one standard error, so that a close verdict stands.
    int stake = mean_of(gap.rival) * (FULL_WORTH - noise) / FULL_WORTH;
    int loss = share_of(max_int(stake - mean_of(gap.played), 0), stake);
    *weighing = (Weighing){
        .played = plan,
        .best = loss > 0 ? (Plan){stake, 1, {rival}} : plan,
        .loss = loss,
        .noise = noise,
        .worth = share_of(mean_of(gap.played), SURE_CHANCE),
        .weight = weight_of(position, extremes.spread, loss),
    };
}

int cube_accuracy_scale(const Position *position) {
    (void)position;
    return ACCURACY_SCALE;
}
