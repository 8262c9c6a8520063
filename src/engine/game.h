// The interface between a game and the shared layers: a few small tables of functions.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "engine/controls.h"
#include "engine/effects.h"
#include "engine/facts.h"
#include "engine/position.h"
#include "engine/scene.h"
#include "engine/versus.h"

typedef struct PositionFields PositionFields;

// One way to play a game. Each keeps its own record.
typedef struct {
    const char *mode;
    const char *size;     // null in games that have one size
    Millis time_limit_ms; // 0 for none; only a game with motion may have one
    bool is_race;         // the record is the least time to win, not the highest score
    bool counts_down;     // to its start, since its clock matters
    bool has_garbage;
    bool is_versus;        // it is played in a match, and keeps no record
    bool has_instant_drop; // though its game has none as a rule
    int fewest_moves;      // that can win a race from its own start; 0 if that is not known
    int start_levels;      // how many levels a game may start at; 0 if there is no choice
    const void *rules;     // the game's own numbers for this variant
} Variant;

typedef enum {
    MOVES_ALL,
    MOVES_WITHOUT_HOLD,
} MoveFilter;

// No clock, I/O or allocation. `report` may be null.
typedef struct {
    // Prepares a zeroed position whose variant is set. Nothing is dealt yet.
    void (*start)(Position *position, int level);
    void (*list_moves)(const Position *position, MoveFilter filter, MoveList *list);
    // The move must be legal.
    void (*apply)(Position *position, Move move, Report *report);
    // The chance step: called once at the start, and after each move.
    void (*deal)(Position *position, Dealer *dealer, Report *report);
    // How many pieces of the queue a player sees, with the one in hand.
    int (*pieces_seen)(const Position *position);
} Rules;

// Turns button edges and passing time into moves, which it hands to play_move().
typedef struct {
    Handling default_handling;
    void (*begin)(Play *play);
    // Returns whether the piece moved. The session calls it again for each key repeat.
    bool (*press)(Play *play, Button button);
    void (*release)(Play *play, Button button);
    // Locks the piece in hand at a legal move's place, wherever it was, and animates the move.
    void (*place)(Play *play, Move move);
    // How long until something happens without input. At least 1.
    Millis (*time_to_event)(const Play *play);
    // The clock has just moved on by `time`, which is no more than time_to_event(). Splitting a
    // stretch of time into several calls must not change the outcome.
    void (*elapse)(Play *play, Millis time);
    // The position as the player sees it, and the falling piece's cells as the fact "piece".
    void (*observe)(const Play *play, Position *seen, Facts *facts);
    // Drops the legal moves that the piece in hand can no longer make, as after a hold or a fall.
    void (*keep_possible)(const Play *play, MoveList *moves);
    // The fewest presses of left, right and the turns that make a move, where holding a direction
    // until the piece stops is one. It gives them in `keys`, with any soft drop, or none if they
    // are too many to list. Null in a game whose players do not count them.
    int (*fewest_presses)(const Position *position, Move move, Keystrokes *keys);
} Motion;

// What a game without a clock has in place of motion.
typedef struct {
    // Turns a button, as seen from `view`, into a move, which need not be legal.
    Move (*move_for)(const Position *position, const View *view, Button button);
    // Emits the sounds and call-outs of the move just played.
    void (*announce)(Play *play);
} Turns;

// A legal move that a scene shows.
typedef struct {
    const Position *before;
    Move move;
    Move rival;   // that it is compared with, or the move itself
    bool is_made; // the scene has the board after it, rather than its ghost
} ShownMove;

typedef struct {
    void (*draw_position)(const Position *position, Scene *scene);
    void (*draw_play)(const Play *play, const View *view, Scene *scene);
    // The figures beside the board. They show the state that the animation has reached.
    void (*read_gauges)(const Play *play, Facts *gauges);
    // Adds the marks that explain the move. May be null.
    void (*draw_marks)(const ShownMove *shown, const View *view, Scene *scene);
} Painter;

// What a condition of a goal looks at.
typedef enum {
    TALLY_BOARD,     // the board as it stands
    TALLY_LAST_MOVE, // the move just played
    TALLY_ANY_MOVE,  // one move, at any time
    TALLY_ALL_MOVES, // the sum over the moves
    TALLY_DISTINCT,  // how many different things the moves count for; each is a bit of the measure
} Tally;

typedef struct {
    const char *name; // static, and the name of one of the game's kinds
    int64_t amount;   // at least this much; 0 for a kind that takes no number
    bool is_exact;    // and no more
    int colour;       // an index into the judge's colours; 0 if it names none
} Condition;

// Whether a measure is what the condition asks for. One without a number measures 1 when it holds.
static inline bool condition_accepts(Condition condition, int64_t measure) {
    int64_t target = condition.amount > 0 ? condition.amount : 1;
    return condition.is_exact ? measure == target : measure >= target;
}

// One thing that a goal can ask for.
typedef struct {
    const char *name; // as position text writes it
    bool takes_number;
    Tally tally;
    // What the move that led to `position` counts for; 1 or 0 for a kind that takes no number.
    // A move that counts for several amounts, as link by link, gives one that `wanted` accepts if
    // it can. `report` is null for TALLY_BOARD.
    int64_t (*measure)(const Position *position, const Report *report, Condition wanted);
    // False only if no sequence of 1 to `moves` moves can meet `wanted`, whose amount for a sum is
    // what is still missing. Null if the game knows no bound.
    bool (*is_in_reach)(const Position *position, Condition wanted, int moves);
    unsigned colours; // bit n is set if it may name the judge's colour n
} ConditionKind;

typedef struct {
    // The compare table has a row for each of moves 0 .. n - 1, legal or not. If 0, it has a row
    // for each legal move.
    int fixed_move_count;
    // For a fixed move that is not legal, `after` is `before` and `report` is null.
    void (*describe_move)(const Position *before, const Position *after, const Report *report,
                          Facts *facts);
    // The totals of a game so far, and what the last move did if `report` is not null.
    void (*describe_game)(const Position *position, const Report *report, Facts *facts);
    const ConditionKind *conditions;
    int condition_count;
    // What a condition may be limited to, as position text writes it. The first is null.
    const char *const *colours;
    // Hashes all the state, other than the queue, that affects later moves or goals.
    uint64_t (*hash)(const Position *position);
    // In a race, how many more steps, such as lines, win it. Null in a game without races.
    int (*left_to_win)(const Position *position);
} Judge;

typedef struct {
    char text[32];
} Name;

enum {
    MAX_BOARD_CELLS = 400,
    LASTING_GLITCH_CELL = INT8_MIN,
};

// A board as numbers for bots, laid out and coded as <tsubu/tsubu.h> says.
typedef struct {
    int width;
    int height;
    int depth;
    int8_t cells[MAX_BOARD_CELLS];
} BoardCells;

// Where a move puts a piece, as a player would say it.
typedef struct {
    bool holds;
    Name piece;  // empty for a pair
    int column;  // from 1
    Button side; // to which a pair's second stone lies, or BUTTON_NONE
} Placement;

typedef struct {
    const char *move_example;
    // Fills a started position from position text. It may change the variant to suit the board.
    bool (*read)(PositionFields *fields, Position *position, Error *error);
    // Writes the lines of the game's own keys. May be null.
    void (*write_fields)(const Position *position, Text *out);
    // Writes "board:" and the rows.
    void (*write)(const Position *position, Text *out);
    // Writes the JSON field "board".
    void (*write_board_json)(const Position *position, Text *out);
    void (*list_cells)(const Position *position, BoardCells *board);
    // Null in games without a queue.
    Name (*name_piece)(uint8_t piece);
    // Null in games without hold. An empty name when nothing is held.
    Name (*name_held)(const Position *position);
    // A stone, grain or tile of the board, as position text writes it.
    Name (*name_cell)(const Sprite *sprite);
    // Takes any number. One that is no move gets a name that does not read back as it.
    Name (*name_move)(Move move);
    // Of a legal move. Null in games without pieces.
    Placement (*place_move)(Move move);
    // False if the text is no move name at all. A move that it reads need not be legal.
    bool (*read_move)(Span text, Move *move);
} Notation;

// A replay's timeline marks each move that emits this cue with at least this amount.
typedef struct {
    const char *name;
    CueKind cue;
    int least_amount;
} Highlight;

typedef enum {
    MUSIC_NONE,
    MUSIC_PLAYFUL,
    MUSIC_CALM,
    MUSIC_BY_LEVEL, // an opening theme below level 1, and then another tune at each level
} MusicStyle;

typedef struct {
    const char *name;
    const Variant *variants; // the first is the default
    int variant_count;
    unsigned buttons;          // bit n is set if the game uses Button n
    unsigned optional_buttons; // likewise, for those that only some of its games have
    const char *brushes;       // the cells that an editor offers, as position text writes them
    MusicStyle music;
    const Rules *rules;
    const Motion *motion; // a game has either motion or turns
    const Turns *turns;
    const Painter *painter;
    const Judge *judge;
    const Notation *notation;
    const Versus *versus;        // null in a game for one
    const Highlight *highlights; // the most notable first
    int highlight_count;
} Game;

// The nearest level that the variant may start at.
int game_start_level(const Game *game, int variant, int level);
Position game_start(const Game *game, int variant, int level);
bool game_allows(const Game *game, const Position *position, Move move);
// Optional ones too.
bool game_has_button(const Game *game, Button button);
bool game_always_has_button(const Game *game, Button button);
bool game_has_setting(const Game *game, HandlingSetting setting);

// Whether the fields that all games share are in range. Each game's own check starts with this.
bool position_is_in_range(const Game *game, const Position *position);

// The position without the pieces that its player cannot see yet.
Position position_as_seen(const Game *game, const Position *position);

static inline bool game_has_queue(const Game *game) {
    return game->notation->name_piece != NULL;
}

// The variants for one player, which come before any other.
static inline int game_solo_variants(const Game *game) {
    return game->versus != NULL ? game->versus->variant : game->variant_count;
}

// An empty `mode` or `size` takes the default. The error lists the choices.
bool game_find_variant(const Game *game, Span mode, Span size, int *variant, Error *error);
