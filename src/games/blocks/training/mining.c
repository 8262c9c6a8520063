// Where the puzzles of Blocks are found. See Mining.
#include "games/blocks/ai/move_facts.h"
#include "games/blocks/rules/rules.h"
#include "games/blocks/training/syllabus.h"

enum {
    TALLEST_START = 17, // lines; above it a piece has no room to be steered
    TALLEST_PERFECT_CLEAR = 4,
    HOLE_DISTASTE = 8,
    COVER_DISTASTE = 40,
    RATING_A_TUCK = 60,
    RATING_A_TWIST = 130,
    RATING_AN_ODD_TWIST = 200, // more, for any piece but the T, whose kicks few players know
    RATING_A_HOLD = 90,
    RATING_A_SHIFT = 110, // for lines that clear before the last move, so that the board changes
    RATING_A_FAR_KICK = 200,
    RATING_A_LINE = 8,
};

static const SourceGame SPINNER = {BLOCKS_ULTRA, .nodes = 1200, .slips = 3};
static const SourceGame STACKER = {BLOCKS_MARATHON, .nodes = 100, .slips = 6};
static const SourceGame OPENER = {BLOCKS_SPRINT, .nodes = 60, .slips = 10};
static const SourceGame SLOPPY = {BLOCKS_ULTRA, .nodes = 60, .slips = 40};
static const SourceGame DIGGER = {BLOCKS_DIG, .nodes = 60, .slips = 20};
static const SourceGame HARASSED = {BLOCKS_VERSUS_VARIANT, 60, 25, .garbage_every = 3,
                                    .garbage_size = 2};

#define SPIN(lines)                                                                                \
    { .name = "t-spin", .amount = (lines) }
#define LINES(lines)                                                                               \
    { .name = "lines", .amount = (lines) }
#define PERFECT                                                                                    \
    { .name = "perfect clear" }

enum {
    PLAYED = RECIPE_AS_PLAYED,
    HOLD = RECIPE_WITH_HOLD,
    OWN = RECIPE_OWN_GAMES,
    SLOW = RECIPE_SLOW,
};

static const Recipe RECIPES[] = {
    // theme, rating, moves, source, first and last turn, deals, goal, flags
    {THEME_T_SPIN_SINGLE, 780, 2, &SLOPPY, 4, 24, 0, SPIN(1), 0},
    {THEME_T_SPIN_SINGLE, 1500, 3, &SLOPPY, 4, 24, 0, SPIN(1), SLOW},
    {THEME_T_SPIN_DOUBLE, 740, 2, &SPINNER, 4, 24, 0, SPIN(2), PLAYED},
    {THEME_T_SPIN_DOUBLE, 840, 2, &SPINNER, 4, 24, 0, SPIN(2), PLAYED | HOLD | OWN},
    {THEME_T_SPIN_DOUBLE, 1280, 3, &SPINNER, 4, 24, 0, SPIN(2), PLAYED},
    {THEME_T_SPIN_DOUBLE, 1410, 3, &SPINNER, 4, 24, 0, SPIN(2), PLAYED | HOLD},
    {THEME_FOUR_LINES, 490, 2, &STACKER, 8, 30, 0, LINES(4), PLAYED},
    {THEME_FOUR_LINES, 600, 2, &STACKER, 8, 30, 0, LINES(4), PLAYED | HOLD | OWN},
    {THEME_FOUR_LINES, 990, 3, &STACKER, 8, 30, 0, LINES(4), PLAYED},
    {THEME_FOUR_LINES, 1600, 4, &STACKER, 8, 30, 0, LINES(4), PLAYED | SLOW},
    {THEME_PERFECT_CLEAR, 660, 2, &OPENER, 8, 8, 48, PERFECT, HOLD | OWN},
    {THEME_PERFECT_CLEAR, 1180, 3, &OPENER, 7, 7, 32, PERFECT, HOLD | OWN},
    {THEME_PERFECT_CLEAR, 1750, 4, &OPENER, 6, 6, 8, PERFECT, HOLD},
    {THEME_PERFECT_CLEAR, 2540, 5, &OPENER, 5, 5, 2, PERFECT, HOLD},
    {THEME_PERFECT_CLEAR, 3000, 6, &OPENER, 4, 4, 0, PERFECT, HOLD},
    {THEME_PERFECT_CLEAR, 1700, 4, &OPENER, 6, 6, 4, PERFECT, HOLD | RECIPE_SET_UP},
    {THEME_TWIST, 960, 2, &SLOPPY, 5, 24, 0, LINES(2), OWN},
    {THEME_TWIST, 1510, 3, &SLOPPY, 5, 24, 0, LINES(3), SLOW},
    {THEME_DIG, 560, 2, &DIGGER, 2, 14, 0, LINES(2), 0},
    {THEME_DIG, 1050, 3, &DIGGER, 2, 14, 0, LINES(3), SLOW},
    {THEME_RESCUE, 690, 2, &HARASSED, 10, 24, 4, LINES(3), 0},
    {THEME_RESCUE, 1210, 3, &HARASSED, 10, 24, 2, LINES(4), SLOW},
};

static const char *const THEME_REASONS[THEME_COUNT] = {
    [THEME_T_SPIN_SINGLE] = "technique_spin_single",
    [THEME_T_SPIN_DOUBLE] = "technique_spin_double",
    [THEME_FOUR_LINES] = "technique_four",
    [THEME_PERFECT_CLEAR] = "technique_perfect",
    [THEME_TWIST] = "technique_tuck tuck technique_twist twist technique_spin_triple",
    [THEME_DIG] = "plan_digs idea_dig",
    [THEME_RESCUE] = "idea_come_down",
};

// Without hold, the pieces are just those that the game went on to play.
static Kind pose_pieces(const Recipe *recipe, const Turn *turn, Queue *queue) {
    if ((recipe->flags & RECIPE_WITH_HOLD) == 0) {
        for (int i = 0; i < recipe->moves; i++) {
            queue_push(queue, (uint8_t)move_piece(turn[i].move).kind);
        }
        return KIND_NONE;
    }
    Kind held = blocks_state(&turn->position)->held;
    *queue = turn->position.queue;
    queue_keep_first(queue, recipe->moves + (held == KIND_NONE));
    return held;
}

static bool is_under_cover(const Position *position, Move move) {
    Piece piece = move_piece(move);
    return !piece_step(&blocks_state(position)->board, &piece, 0, 1);
}

static bool pose(const Recipe *recipe, const Turn *turn, Position *start, Condition *least) {
    const BlocksBoard *board = &blocks_state(&turn->position)->board;
    int height = blocks_height(board);
    *start = game_start(&BLOCKS, BLOCKS_ULTRA, 1);
    blocks_set_board(start, board, pose_pieces(recipe, turn, &start->queue));
    if (height == 0 || height > TALLEST_START) {
        return false;
    }
    switch (recipe->theme) {
    case THEME_PERFECT_CLEAR:
        return height <= TALLEST_PERFECT_CLEAR;
    case THEME_RESCUE:
        return height >= TALL_STACK;
    case THEME_TWIST:
    case THEME_DIG:
        return blocks_count_holes(board) > 0;
    default:
        return goal_find_kind(&BLOCKS, least->name)->is_in_reach(start, *least, recipe->moves);
    }
}

// From one bag, with any held piece.
static void redeal(Position *start, Random *random) {
    uint8_t bag[PIECE_KINDS] = {KIND_I, KIND_O, KIND_T, KIND_S, KIND_Z, KIND_J, KIND_L};
    random_shuffle(random, bag, PIECE_KINDS);
    BlocksState state = *blocks_state(start);
    int pieces = start->queue.length;
    ASSERT(pieces < PIECE_KINDS);
    start->queue = (Queue){0};
    for (int i = 0; i < pieces; i++) {
        queue_push(&start->queue, bag[i]);
    }
    blocks_set_board(start, &state.board, state.held != KIND_NONE ? bag[pieces] : KIND_NONE);
}

// The piece in hand is dropped straight down, where it lies low and leaves no hole.
static int appeal(const Position *before, Move move, const Position *after) {
    int holes = blocks_count_holes(&blocks_state(after)->board);
    return -HOLE_DISTASTE * holes - COVER_DISTASTE * is_under_cover(before, move) -
           move_piece(move).y - move_holds(move);
}

static int burden(const Position *start, const Plan *solution) {
    static const int ROUTES[] = {[ROUTE_TUCK] = RATING_A_TUCK, [ROUTE_TWIST] = RATING_A_TWIST};
    Position position = *start;
    int rating = RATING_A_LINE * blocks_height(&blocks_state(start)->board);
    for (int i = 0; i < solution->line_length; i++) {
        Move move = solution->line[i];
        BlocksMoveFacts facts = blocks_move_facts(&position, &(Plan){0, 1, {move}});
        bool shifts = facts.clear.lines > 0 && i + 1 < solution->line_length;
        bool is_triple = facts.clear.spin == SPIN_FULL && facts.clear.lines == 3;
        bool is_odd = facts.route == ROUTE_TWIST && facts.kind != KIND_T;
        rating += RATING_AN_ODD_TWIST * is_odd + ROUTES[facts.route] +
                  RATING_A_HOLD * move_holds(move) + RATING_A_SHIFT * shifts +
                  RATING_A_FAR_KICK * is_triple;
        BLOCKS_RULES.apply(&position, move, NULL);
    }
    return rating;
}

const Mining BLOCKS_MINING = {
    RECIPES, COUNT_OF(RECIPES), THEME_REASONS, 1 << THEME_DIG, pose, redeal, appeal, burden};
