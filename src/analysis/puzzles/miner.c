#include "analysis/puzzles/miner.h"

#include "analysis/puzzles/difficulty.h"
#include "sim/move_iterator.h"

enum {
    MOST_TURNS = 600,
    MOST_PLACES = 256,
    SEEDS_A_GAME = MOST_PLACES * MOST_RECIPES,
    GAME_BITS = 32, // so that a seed is whole in any reader of JSON
    SLIP_CHOICES = 8,
    NODES_A_GAME = 60000,
    LATE_RATING = 150,
    NODES_A_POINT = 500,
    OFF_AIM_RATING = 120,
    NEAR_RATING = 60,
    FAR_RATING = 400,
    RECIPE_REACH = 200, // beyond that of the nearest recipe
    // The work after which the nearest puzzle so far will do.
    URGENT_NODES = 100000,
    USUAL_NODES = 500000,
};

struct Miner {
    const Game *game;
    const Mining *mining;
    Coach *coach;
    Prover prover;
    bool has_failed;
    int turn_count;
    Turn turns[MOST_TURNS];
    max_align_t memory[]; // the specialist's
};

Miner *miner_new(const Game *game) {
    const Specialist *specialist = games_specialist(game);
    Miner *miner = calloc(1, sizeof *miner + (specialist != NULL ? specialist->memory_bytes : 0));
    Coach *coach = coach_new(game);
    if (miner == NULL || coach == NULL) {
        free(miner);
        coach_free(coach);
        return NULL;
    }
    miner->game = game;
    miner->mining = games_mining(game);
    miner->coach = coach;
    miner->prover = (Prover){.game = game, .specialist = specialist, .memory = miner->memory};
    return miner;
}

void miner_free(Miner *miner) {
    if (miner != NULL) {
        coach_free(miner->coach);
        free(miner);
    }
}

const Game *miner_game(const Miner *miner) {
    return miner->game;
}

static void land_garbage(const Game *game, const SourceGame *source, Position *position,
                         Dealer *dealer) {
    if (source->garbage_every > 0 && position->moves % source->garbage_every == 0) {
        dealer_add_attack(dealer, source->garbage_size);
        position->garbage += source->garbage_size;
        game->versus->land(position, dealer, NULL);
    }
}

// A slip is a move that is nearly as good, as a person's mostly are.
static void play_source(Miner *miner, const SourceGame *source, uint64_t seed, int turns) {
    const Game *game = miner->game;
    const Ranking *ranking = &miner->coach->ranking;
    Position position = game_start(game, source->variant, 1);
    Dealer dealer = dealer_new(seed);
    Random random = random_new(seed, STREAM_PLAYER);
    game->rules->deal(&position, &dealer, NULL);
    for (miner->turn_count = 0; miner->turn_count < turns && !position.over;) {
        miner->has_failed |= !coach_rank(miner->coach, &position, source->nodes);
        if (ranking->count == 0) {
            return;
        }
        miner->prover.nodes += ranking->nodes;
        bool slips = random_below(&random, 100) < source->slips;
        int rank = slips ? random_below(&random, min_int(ranking->count, SLIP_CHOICES)) : 0;
        Move move = ranking->plans[rank].line[0];
        miner->turns[miner->turn_count++] = (Turn){position_as_seen(game, &position), move};
        game->rules->apply(&position, move, NULL);
        if (!position.over) {
            land_garbage(game, source, &position, &dealer);
        }
        game->rules->deal(&position, &dealer, NULL);
    }
}

// Whether the game's own next moves met the goal, and only with the last of them.
static bool was_met(const Game *game, const Goal *goal, const Turn *turn) {
    Waypoint point = {0};
    bool is_met = false;
    for (int i = 0; i < goal->move_limit; i++) {
        if (is_met) {
            return false;
        }
        point.position = turn[i].position;
        point.position.moves = i;
        waypoint_advance(game, goal, &point, turn[i].move, &point);
        is_met = goal_is_met(game, goal, &point.progress, &point.position);
    }
    return is_met;
}

static bool pose(const Miner *miner, const Recipe *recipe, int turn, Position *start, Goal *goal) {
    *goal = (Goal){.count = 1, .conditions = {recipe->least}, .move_limit = recipe->moves};
    return turn + recipe->moves <= miner->turn_count &&
           miner->mining->pose(recipe, &miner->turns[turn], start, &goal->conditions[0]);
}

static bool prove_and_rate(Miner *miner, const Recipe *recipe, const Position *start, Goal goal,
                           RatedPuzzle *rated) {
    bool is_rated = (recipe->flags & RECIPE_SET_UP) == 0;
    ProofTerms terms = {.may_rise = recipe->least.amount > 0, .has_one_start = is_rated};
    if (!prove_puzzle(&miner->prover, start, goal, terms, rated) ||
        (is_rated && puzzle_is_obvious(miner->game, rated))) {
        return false;
    }
    rated->themes = puzzle_themes(miner->game, rated);
    rated->rating = puzzle_rating(miner->game, rated);
    return rated->themes != 0;
}

// A seed names a source game, a place in it, and a recipe:
//     game | place: a turn and a deal | recipe
static const Recipe *recipe_of(const Miner *miner, uint64_t seed) {
    return &miner->mining->recipes[seed % MOST_RECIPES % (uint64_t)miner->mining->recipe_count];
}

static int count_places(const Recipe *recipe) {
    int places = (recipe->last_turn - recipe->first_turn + 1) * max_int(recipe->deals, 1);
    ASSERT(places <= MOST_PLACES);
    return places;
}

static uint64_t seed_at(uint64_t seed, int place) {
    return seed - seed % SEEDS_A_GAME + (uint64_t)place * MOST_RECIPES + seed % MOST_RECIPES;
}

static void play_seed(Miner *miner, uint64_t seed) {
    const Recipe *recipe = recipe_of(miner, seed);
    play_source(miner, recipe->source, seed_at(seed, 0), recipe->last_turn + recipe->moves);
}

// Its game must have been played. False if there is no puzzle at its place.
static bool mine_seed(Miner *miner, uint64_t seed, RatedPuzzle *rated) {
    const Recipe *recipe = recipe_of(miner, seed);
    int place = (int)(seed % SEEDS_A_GAME / MOST_RECIPES) % count_places(recipe);
    int turn = recipe->first_turn + place % (recipe->last_turn - recipe->first_turn + 1);
    Position start;
    Goal goal;
    if (!pose(miner, recipe, turn, &start, &goal) ||
        ((recipe->flags & RECIPE_AS_PLAYED) != 0 &&
         !was_met(miner->game, &goal, &miner->turns[turn]))) {
        return false;
    }
    if (recipe->deals > 0) {
        Random random = random_new(seed, STREAM_DEAL);
        miner->mining->redeal(&start, &random);
    }
    bool is_found = prove_and_rate(miner, recipe, &start, goal, rated);
    rated->seed = seed;
    return is_found;
}

static bool suits(const Recipe *recipe, const PuzzleWish *wish) {
    bool has_theme = wish->theme != NO_THEME ? recipe->theme == wish->theme
                                             : !themes_have(wish->avoided, recipe->theme);
    bool is_too_slow = wish->is_urgent && (recipe->flags & RECIPE_SLOW) != 0;
    return has_theme && !is_too_slow && ((recipe->flags & RECIPE_SET_UP) != 0) == wish->is_set_up;
}

// How far in rating the nearest recipe that suits a wish is.
static int nearest_recipe(const Mining *mining, const PuzzleWish *wish) {
    int nearest = MOST_RATING;
    for (int i = 0; i < mining->recipe_count; i++) {
        const Recipe *recipe = &mining->recipes[i];
        nearest =
            suits(recipe, wish) ? min_int(nearest, abs(recipe->rating - wish->rating)) : nearest;
    }
    return nearest;
}

// The recipes that suit a wish and are near its rating, as bits.
static uint64_t near_recipes(const Mining *mining, const PuzzleWish *wish) {
    int nearest = nearest_recipe(mining, wish);
    uint64_t near = 0;
    for (int i = 0; i < mining->recipe_count; i++) {
        const Recipe *recipe = &mining->recipes[i];
        bool is_near = abs(recipe->rating - wish->rating) <= nearest + RECIPE_REACH;
        near |= (uint64_t)(suits(recipe, wish) && is_near) << i;
    }
    return near;
}

static int random_bit(Random *random, uint64_t bits) {
    for (int skipped = random_below(random, count_bits(bits)); skipped > 0; skipped--) {
        bits &= bits - 1;
    }
    return lowest_bit(bits);
}

// The best puzzle so far for a wish.
typedef struct {
    const PuzzleWish *wish;
    int aim;  // the theme that is preferred, since otherwise those that are cheap to find would win
    int near; // a rating within this of the wish ends it
    RatedPuzzle *best;
    bool has_best;
    int64_t stop_at; // the prover's count of nodes
} Hunt;

static Hunt begin_hunt(const Miner *miner, const PuzzleWish *wish, RatedPuzzle *best) {
    int64_t nodes = wish->is_urgent ? URGENT_NODES : USUAL_NODES;
    return (Hunt){wish, NO_THEME, NEAR_RATING, best, false, miner->prover.nodes + nodes};
}

static int distance(const Hunt *hunt, const RatedPuzzle *rated) {
    bool is_off_aim = hunt->aim != NO_THEME && !themes_have(rated->themes, hunt->aim);
    return abs(rated->rating - hunt->wish->rating) + (is_off_aim ? OFF_AIM_RATING : 0);
}

static void consider(Hunt *hunt, const RatedPuzzle *rated) {
    const PuzzleWish *wish = hunt->wish;
    bool is_wanted = wish->theme != NO_THEME ? themes_have(rated->themes, wish->theme)
                                             : (rated->themes & wish->avoided) == 0;
    if (is_wanted && (!hunt->has_best || distance(hunt, rated) < distance(hunt, hunt->best))) {
        *hunt->best = *rated;
        hunt->has_best = true;
    }
}

static bool is_late(const Miner *miner, const Hunt *hunt) {
    return miner->prover.nodes >= hunt->stop_at;
}

// Once it is late, one that is further off will do, and in the end any.
static bool is_over(const Miner *miner, const Hunt *hunt) {
    int64_t overtime = miner->prover.nodes - hunt->stop_at;
    int64_t leeway = overtime >= 0 ? LATE_RATING + overtime / NODES_A_POINT : 0;
    return miner->has_failed ||
           (hunt->has_best &&
            (hunt->wish->is_set_up || distance(hunt, hunt->best) <= hunt->near + leeway));
}

// A seed that has no puzzle stands for the next of its recipe that does.
static bool find_exact(Miner *miner, uint64_t seed, RatedPuzzle *rated) {
    play_seed(miner, seed);
    while (!miner->has_failed && !mine_seed(miner, seed, rated)) {
        int place = (int)(seed % SEEDS_A_GAME / MOST_RECIPES) + 1;
        if (place < count_places(recipe_of(miner, seed))) {
            seed = seed_at(seed, place);
        } else {
            seed = seed_at(seed + SEEDS_A_GAME, 0);
            play_seed(miner, seed);
        }
    }
    return !miner->has_failed;
}

static void hunt_in_source(Miner *miner, Hunt *hunt, int recipe, Random *random) {
    uint64_t seed = (random_next(random) >> (64 - GAME_BITS)) * SEEDS_A_GAME + (uint64_t)recipe;
    int places = count_places(recipe_of(miner, seed));
    int first = random_below(random, places);
    play_seed(miner, seed);
    int64_t leave_at = miner->prover.nodes + NODES_A_GAME;
    for (int i = 0; i < places && miner->prover.nodes < leave_at && !is_over(miner, hunt); i++) {
        RatedPuzzle found;
        if (mine_seed(miner, seed_at(seed, (first + i) % places), &found)) {
            consider(hunt, &found);
        }
    }
}

bool miner_find(Miner *miner, const PuzzleWish *wish, RatedPuzzle *rated) {
    miner->has_failed = false;
    if (wish->is_exact) {
        return find_exact(miner, wish->seed, rated);
    }
    Random random = random_new(wish->seed, STREAM_PLAYER);
    uint64_t near = near_recipes(miner->mining, wish);
    Themes themes = 0;
    for (uint64_t rest = near; rest != 0; rest &= rest - 1) {
        themes |= 1U << miner->mining->recipes[lowest_bit(rest)].theme;
    }
    Hunt hunt = begin_hunt(miner, wish, rated);
    hunt.aim = random_bit(&random, themes);
    PuzzleWish themed = *wish;
    themed.theme = hunt.aim;
    hunt.near = max_int(NEAR_RATING, nearest_recipe(miner->mining, &themed));
    uint64_t aimed = near & near_recipes(miner->mining, &themed);
    while (!is_over(miner, &hunt)) {
        int recipe = random_bit(&random, is_late(miner, &hunt) ? near : aimed);
        hunt_in_source(miner, &hunt, recipe, &random);
    }
    return !miner->has_failed;
}

// Of a long game, a stretch that the luck chooses. Returns the number of the moves before it.
static int read_turns(Miner *miner, const Session *session, Random *random) {
    int skipped =
        random_below(random, max_int(session->run.play.position.moves - MOST_TURNS, 0) + 1);
    MoveIterator iterator;
    move_iterator_begin(&iterator, session);
    miner->turn_count = 0;
    for (int i = 0; miner->turn_count < MOST_TURNS && move_iterator_next(&iterator); i++) {
        const Play *play = &iterator.run.play;
        if (i >= skipped) {
            miner->turns[miner->turn_count++] =
                (Turn){position_as_seen(miner->game, &play->before), play->last_move};
        }
    }
    return skipped;
}

static bool mine_turn(Miner *miner, const Recipe *recipe, int turn, RatedPuzzle *rated) {
    Position start;
    Goal goal;
    if ((recipe->flags & RECIPE_OWN_GAMES) == 0 || !pose(miner, recipe, turn, &start, &goal) ||
        !prove_and_rate(miner, recipe, &start, goal, rated)) {
        return false;
    }
    goal = goal_unpack(miner->game, &rated->goal);
    return !was_met(miner->game, &goal, &miner->turns[turn]);
}

bool miner_find_in_game(Miner *miner, const Session *session, const PuzzleWish *wish,
                        RatedPuzzle *rated) {
    ASSERT(session->setup.game == miner->game);
    Random random = random_new(wish->seed, STREAM_PLAYER);
    int skipped = read_turns(miner, session, &random);
    int offset = random_below(&random, max_int(miner->turn_count, 1));
    Hunt hunt = begin_hunt(miner, wish, rated);
    for (int i = 0; i < miner->turn_count && !is_late(miner, &hunt) && !is_over(miner, &hunt);
         i++) {
        int turn = (offset + i) % miner->turn_count;
        for (int recipe = 0; recipe < miner->mining->recipe_count; recipe++) {
            RatedPuzzle found;
            if (mine_turn(miner, &miner->mining->recipes[recipe], turn, &found)) {
                found.turn = skipped + turn + 1;
                consider(&hunt, &found);
            }
        }
    }
    return hunt.has_best && distance(&hunt, rated) <= FAR_RATING;
}
