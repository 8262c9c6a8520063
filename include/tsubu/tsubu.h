/*
 * libtsubu: the rules of Stones, Blocks and Cube, and their coach, for bots and trainers.
 *
 * Results   A function that can fail returns a negative TSUBU_ERROR_ code, and then has changed no
 *           game. A pointer may be null only where that is said. Nothing prints or aborts.
 * Memory    Free each handle that you make, in any order. The library keeps none of your pointers.
 * Text      All text is UTF-8 and ends with a zero byte. A function that takes `text` and `size`
 *           works like snprintf: it writes what fits, and returns the length of the whole text in
 *           bytes. It never cuts a character in two.
 * Arrays    Likewise, a function that takes an array and its `capacity` writes what fits, and
 *           returns how many there are. With a size or capacity of 0, the pointer may be null.
 * Threads   Separate handles are safe on separate threads, copies of one game too. Several threads
 *           may share a handle for as long as all of them pass it as const.
 * Versions  Later versions may add functions, constants, error codes, games, modes and facts. What
 *           is here keeps its meaning, and the same seed and moves always give the same game. The
 *           coach's opinions may change.
 */
#ifndef TSUBU_TSUBU_H
#define TSUBU_TSUBU_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define TSUBU_API __attribute__((visibility("default")))
#else
#define TSUBU_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library as "major.minor.patch". The string is static. */
TSUBU_API const char *tsubu_version(void);

/* ---- Errors ---- */

enum {
    TSUBU_OK = 0,
    TSUBU_ERROR_NULL = -1,         /* a pointer that is needed is null */
    TSUBU_ERROR_MEMORY = -2,       /* memory ran out */
    TSUBU_ERROR_NAME = -3,         /* there is no game, mode, fact or the like of that name */
    TSUBU_ERROR_TEXT = -4,         /* the text is no position, link, replay or move's name */
    TSUBU_ERROR_RANGE = -5,        /* a number, such as a rank or a side, is out of range */
    TSUBU_ERROR_ILLEGAL_MOVE = -6, /* the move is not among those that tsubu_moves() lists */
    TSUBU_ERROR_GAME_OVER = -7,    /* the game has ended */
    TSUBU_ERROR_SKETCH = -8,       /* this needs a real game, not a sketch */
    TSUBU_ERROR_NOT_SKETCH = -9,   /* this needs a sketch, not a real game */
    TSUBU_ERROR_TOO_LONG = -10,    /* the replay would pass the format's limit of 16 MiB */
    TSUBU_ERROR_TURN = -11         /* that side of a match cannot do this now */
};

/* What a result means, in English. The string is static, and never null. */
TSUBU_API const char *tsubu_error_text(int32_t result);

/* ---- Games ---- */

/* A game in progress. No clock runs: a piece waits for its move, and timed modes do not end. */
typedef struct tsubu_game tsubu_game;

/*
 * Starts a game of "stones", "blocks" or "cube". `mode` and `board_size` are as in position text,
 * such as "hard" and "4x4x4", or null for the default. The seed decides all that is dealt.
 *
 * On failure `*game` is null, and `why` gets a message such as "there is no mode ...; the modes are
 * ...". It is cut to `why_size`, which may be 0; TSUBU_MESSAGE_SIZE is always enough.
 */
TSUBU_API int32_t tsubu_new(tsubu_game **game, const char *name, const char *mode,
                            const char *board_size, uint64_t seed, char *why, size_t why_size);

/*
 * Likewise from position text, or from a link such as a fumen. Any goal is ignored. The seed deals
 * on when the queue runs low. A message begins with the line at fault: "line 3: ...".
 */
TSUBU_API int32_t tsubu_load(tsubu_game **game, const char *position, uint64_t seed, char *why,
                             size_t why_size);

enum {
    TSUBU_MESSAGE_SIZE = 512
};

/*
 * Makes an exact copy, in a time that does not depend on the game's length. It has the same record
 * and will be dealt the same, so it serves to go back; to look ahead fairly, use tsubu_sketch().
 * On failure `*copy` is null.
 */
TSUBU_API int32_t tsubu_copy(tsubu_game **copy, const tsubu_game *game);

/* `game` may be null. */
TSUBU_API void tsubu_free(tsubu_game *game);

/* ---- Moves ---- */

/*
 * A move is never negative, and is the same move in every position of its game. Its bits may change
 * between versions, so store its name.
 */
typedef int32_t tsubu_move;

enum {
    TSUBU_MAX_MOVES = 1600,   /* no position of the three games has more */
    TSUBU_MOVE_NAME_SIZE = 32 /* enough for any move's name */
};

/*
 * Lists the legal moves. There are none once the game is over, or a sketch has run out of pieces.
 * The game remembers the list, and so do its copies and sketches, which makes playing them cheap.
 */
TSUBU_API int32_t tsubu_moves(tsubu_game *game, tsubu_move *moves, int32_t capacity);

/* Plays a legal move to its end, chains and all. A real game then deals, and records the move. */
TSUBU_API int32_t tsubu_play(tsubu_game *game, tsubu_move move);

/*
 * The name of a move, such as "3u", "hold-T4d1-spin" or "x+". It need not be legal now, so one that
 * has been played can be named. A number that is no move of this game is an illegal move.
 */
TSUBU_API int32_t tsubu_move_name(const tsubu_game *game, tsubu_move move, char *text, size_t size);

/* The legal move of that name, or an error. */
TSUBU_API tsubu_move tsubu_find_move(const tsubu_game *game, const char *name);

/*
 * What a legal move would do, before anything is dealt. Yes is 1, and no is 0. The result is
 * negative only for an error.
 *   every game  "score" (the points gained), "over"
 *   Stones      "chain", "cleared", "height"
 *   Blocks      "lines", "attack", "holes", "height", "hold", "spin" (a mini too)
 *   Cube        "merges", "empty", "corner_kept"
 */
TSUBU_API int64_t tsubu_move_fact(const tsubu_game *game, tsubu_move move, const char *name);

/*
 * Tries every legal move, in the order of tsubu_moves(), and returns how many there are. For each
 * of the first `capacity` it adds the move to `moves`, the board after it, as tsubu_board() gives
 * one, to `boards`, and a number for each of `names` to `facts`. `names` are those of
 * tsubu_move_fact() with spaces between, such as "lines holes height"; there are at most
 * TSUBU_MAX_FACTS. Any of the arrays may be null, and `names` too if `facts` is.
 */
TSUBU_API int32_t tsubu_outcomes(tsubu_game *game, const char *names, tsubu_move *moves,
                                 int8_t *boards, int64_t *facts, int32_t capacity);

enum {
    TSUBU_MAX_FACTS = 16
};

/* ---- Looking ahead ---- */

/*
 * Overwrites `sketch`, which is any game that you own, with what a player sees of `game`. The two
 * may be the same. A sketch holds no hidden piece and no seed, deals nothing after its moves, and
 * records nothing. Making one and playing in it allocate no memory.
 */
TSUBU_API int32_t tsubu_sketch(tsubu_game *sketch, const tsubu_game *game);

/*
 * Has a sketch imagine what chance may bring, from a seed of your own. It deals for the move just
 * played, if that has had no deal, and after every later move. Games that deal from a bag open a
 * new one. A sketch made from this one again deals nothing.
 */
TSUBU_API int32_t tsubu_imagine(tsubu_game *sketch, uint64_t seed);

/* ---- What a player sees ---- */

TSUBU_API int64_t tsubu_score(const tsubu_game *game);

/* 1 or 0. */
TSUBU_API int32_t tsubu_is_over(const tsubu_game *game);

/*
 * A number about the game so far. Yes is 1, and no is 0. The result is negative only for an error.
 *   every game  "score", "over", "won", "moves"; the board's "width", "height" and "depth"
 *   Stones      "best_chain", "cleared"
 *   Blocks      "lines", "attack", "fours", "spins", "best_combo", "perfect_clears";
 *               "level" in Marathon
 *   Cube        "top_tile"
 */
TSUBU_API int64_t tsubu_fact(const tsubu_game *game, const char *name);

enum {
    TSUBU_MAX_CELLS = 400,      /* no board of the three games has more */
    TSUBU_LASTING_GLITCH = -128 /* a glitch that never expires */
};

/*
 * Gives every cell, the hidden rows too. Cell (x, y, z), counted from the left, the floor and the
 * back, is at x + width * (y + height * z). An empty cell is 0.
 *   Stones, Blocks  the cell's letter in position text, such as 'R' or 'T'
 *   Cube            n for the tile 2^n; -n for a glitch with n moves left; TSUBU_LASTING_GLITCH
 */
TSUBU_API int32_t tsubu_board(const tsubu_game *game, int8_t *cells, int32_t capacity);

/*
 * The piece to be placed and those previewed, such as "RB GY" or "T I O S"; empty in the cube.
 * Every piece that tsubu_load() was given counts as previewed.
 */
TSUBU_API int32_t tsubu_queue(const tsubu_game *game, char *text, size_t size);

/* The piece on hold, such as "S"; empty if there is none. */
TSUBU_API int32_t tsubu_held(const tsubu_game *game, char *text, size_t size);

/* The board, queue and hold as position text, which tsubu_load() and the program read. */
TSUBU_API int32_t tsubu_position(const tsubu_game *game, char *text, size_t size);

/*
 * A real game from its start, as a replay that `tsubu verify` and the page read. It names the seed,
 * so it is for the referee, not for a bot that is still playing.
 */
TSUBU_API int32_t tsubu_replay(const tsubu_game *game, char *text, size_t size);

/* ---- Matches ---- */

/*
 * Rounds of versus in Stones or Blocks, on a clock that moves only in tsubu_match_advance(). Times
 * are milliseconds since the round began.
 */
typedef struct tsubu_match tsubu_match;

enum {
    TSUBU_LEFT = 0,
    TSUBU_RIGHT = 1,
    TSUBU_NEITHER = 2
};

/*
 * Starts the first round of a match that goes to `wins` wins, 1 to 7. Round n, from 0, is dealt by
 * seed + n. A match of one win is one round, even if that is drawn. Each player is one of:
 *   "moves"     you name each move, and its buttons are pressed for you at a pace
 *   "buttons"   you press the buttons, with the handling that a person starts with
 *   "level:N"   the computer rival of that level, 1 to 10
 * On failure `*match` is null, and `why` is as for tsubu_new().
 */
TSUBU_API int32_t tsubu_match_new(tsubu_match **match, const char *name, const char *left,
                                  const char *right, int32_t wins, uint64_t seed, char *why,
                                  size_t why_size);

/* `match` may be null. */
TSUBU_API void tsubu_match_free(tsubu_match *match);

/*
 * How long a side takes on average from a piece's entry to its lock: 50 to 10,000. Until this is
 * called, "moves" takes 500, and a rival its own time. It is never quicker than its buttons allow:
 * a pair of Stones cannot be dropped, and needs most of a second to fall.
 */
TSUBU_API int32_t tsubu_match_set_pace(tsubu_match *match, int32_t side, int32_t move_ms);

/*
 * Plays on towards the time `until`, which may be INT64_MAX, and says why it stopped:
 *   TSUBU_LEFT, TSUBU_RIGHT  that side of "moves" needs a move, and the clock waits for it
 *   TSUBU_NEITHER            the time has come
 *   TSUBU_ERROR_GAME_OVER    the round has ended
 * After this error or TSUBU_ERROR_MEMORY, the time that has passed stays passed. A side is asked
 * again about a piece that has fallen out of reach of its move.
 */
TSUBU_API int32_t tsubu_match_advance(tsubu_match *match, int64_t until);

/* For a side that needs a move: the legal moves that its piece can still make, and one of them. */
TSUBU_API int32_t tsubu_match_moves(const tsubu_match *match, int32_t side, tsubu_move *moves,
                                    int32_t capacity);
TSUBU_API int32_t tsubu_match_play(tsubu_match *match, int32_t side, tsubu_move move);

/*
 * For a side of "buttons", at the present time: "left", "right", "down", "clockwise" or
 * "anticlockwise", and in Blocks "drop" or "hold". Left and right repeat while they are down.
 */
TSUBU_API int32_t tsubu_match_press(tsubu_match *match, int32_t side, const char *button);
TSUBU_API int32_t tsubu_match_release(tsubu_match *match, int32_t side, const char *button);

/* Gives the round away. */
TSUBU_API int32_t tsubu_match_forfeit(tsubu_match *match, int32_t side);

/* Once a round has ended. TSUBU_ERROR_GAME_OVER if it was the last. */
TSUBU_API int32_t tsubu_match_next_round(tsubu_match *match);

/*
 * Makes a sketch of a side's board, as both players see it: with the pieces on show and the garbage
 * that it owes, and with its last move played out. On failure `*sketch` is null.
 */
TSUBU_API int32_t tsubu_match_sketch(tsubu_game **sketch, const tsubu_match *match, int32_t side);

/* The falling piece, as x and y for each of its cells; no numbers while there is none. */
TSUBU_API int32_t tsubu_match_piece(const tsubu_match *match, int32_t side, int32_t *cells,
                                    int32_t capacity);

/*
 * A number about a side. All but the first two are of the present round.
 *   "round", "wins"    which round this is, from 0; how many the side has won
 *   "time", "won"      the clock; 1 if the side has won this round
 *   "moves"            how many it has made
 *   "attack", "taken"  the garbage that it has made; that has landed on it
 *   "owed"             the garbage that it must cancel or take, after its last move
 *   "owed_ready"       the part of that which can land now
 *   "coming"           attack that the rival has made, and that is not owed yet
 *   "ready_in"         how long until all of those can land
 *   "busy"             how long until it has a piece in hand
 *   "move_time"        how long its moves have taken, on average
 */
TSUBU_API int64_t tsubu_match_fact(const tsubu_match *match, int32_t side, const char *name);

/* The side that has won the match. TSUBU_NEITHER until one has, and in a draw. */
TSUBU_API int32_t tsubu_match_winner(const tsubu_match *match);

/* The match so far, as a file that `tsubu verify` and the page read. It names the seed. */
TSUBU_API int32_t tsubu_match_file(const tsubu_match *match, char *text, size_t size);

/* ---- Reading replays ---- */

/* A replay, and how far it has been played. */
typedef struct tsubu_viewer tsubu_viewer;

/*
 * Checks a replay or a match file, and stands before its first move: in a match, the left side's.
 * On failure `*viewer` is null, and `why` is as for tsubu_load().
 */
TSUBU_API int32_t tsubu_viewer_open(tsubu_viewer **viewer, const char *replay, char *why,
                                    size_t why_size);

/* `viewer` may be null. */
TSUBU_API void tsubu_viewer_free(tsubu_viewer *viewer);

/*
 * Goes to the start of a side's round, from 0, or gives TSUBU_ERROR_RANGE if there is none. A
 * replay has only the left side of round 0.
 */
TSUBU_API int32_t tsubu_viewer_rewind(tsubu_viewer *viewer, int32_t round, int32_t side);

/*
 * Plays the next move and returns it, or TSUBU_ERROR_GAME_OVER after the last. A person's move in
 * Blocks need not be one that tsubu_moves() lists: it may have less of a spin, or a needless hold.
 */
TSUBU_API tsubu_move tsubu_viewer_step(tsubu_viewer *viewer);

/* When the move just played was made, in milliseconds. 0 in a replay that has no clock. */
TSUBU_API int64_t tsubu_viewer_time(const tsubu_viewer *viewer);

/* Makes a sketch of what the player saw after that move. On failure `*sketch` is null. */
TSUBU_API int32_t tsubu_viewer_sketch(tsubu_game **sketch, const tsubu_viewer *viewer);

/* ---- The coach ---- */

/* The memory for a search, and the last answer. One coach serves any games, one at a time. */
typedef struct tsubu_coach tsubu_coach;

/* An effort is a number of positions, not a time, so every machine gives the same answer. */
enum {
    TSUBU_EFFORT_FAST = 0,
    TSUBU_EFFORT_NORMAL = 1,
    TSUBU_EFFORT_DEEP = 2
};

enum {
    TSUBU_ENGLISH = 0,
    TSUBU_JAPANESE = 1
};

/* On failure `*coach` is null. */
TSUBU_API int32_t tsubu_coach_new(tsubu_coach **coach);

/* `coach` may be null. */
TSUBU_API void tsubu_coach_free(tsubu_coach *coach);

/*
 * Ranks the legal moves, seeing only the pieces that the mode previews. Returns how many it ranked:
 * all of them, unless a contrived board has hundreds, and so 0 once the game is over. Rank 0 is the
 * best.
 */
TSUBU_API int32_t tsubu_coach_ask(tsubu_coach *coach, const tsubu_game *game, int32_t effort);

/* The move of that rank in the last answer, or an error. */
TSUBU_API tsubu_move tsubu_coach_move(const tsubu_coach *coach, int32_t rank);

/* Its value. More is better; only values from one answer can be compared. */
TSUBU_API int32_t tsubu_coach_value(const tsubu_coach *coach, int32_t rank, int64_t *value);

/* The moves that it plans, starting with that one. Each is legal in a sketch after those before. */
TSUBU_API int32_t tsubu_coach_line(const tsubu_coach *coach, int32_t rank, tsubu_move *moves,
                                   int32_t capacity);

/* The reasons for it, as sentences. */
TSUBU_API int32_t tsubu_coach_why(const tsubu_coach *coach, int32_t rank, int32_t language,
                                  char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
