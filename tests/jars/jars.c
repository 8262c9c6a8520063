#include "jars/jars.h"

#include "base/hash.h"
#include "base/json.h"
#include "engine/play.h"
#include "engine/position_fields.h"

enum {
    JAR_COUNT = 3,
    LARGEST_MEASURE = 3,
    BRIM = 5,
    PIECES_SEEN = 2,
};

static const char LEVELS[] = ".1234";
static const char JAR_NAMES[] = "abc";

// The state is a byte for each jar's level, and the report one byte: whether a jar was filled.
static int level_of(const Position *position, Move jar) {
    return position->state.bytes[jar];
}

static void start(Position *position, int level) {
    (void)position;
    (void)level;
}

static void list_moves(const Position *position, MoveFilter filter, MoveList *list) {
    (void)filter;
    list->count = 0;
    for (Move jar = 0; jar < JAR_COUNT && position->queue.length > 0; jar++) {
        if (level_of(position, jar) + queue_at(&position->queue, 0) <= BRIM) {
            list->moves[list->count++] = jar;
        }
    }
}

static void check_room(Position *position) {
    MoveList list;
    list_moves(position, MOVES_ALL, &list);
    position->over = position->queue.length > 0 && list.count == 0;
}

static void apply(Position *position, Move jar, Report *report) {
    int level = level_of(position, jar) + queue_pop(&position->queue);
    position->state.bytes[jar] = (uint8_t)(level % BRIM);
    position->score += level == BRIM ? BRIM : 0;
    position->moves++;
    check_room(position);
    if (report != NULL) {
        report->bytes[0] = level == BRIM;
    }
}

static void deal(Position *position, Dealer *dealer, Report *report) {
    (void)report;
    while (position->queue.length < PIECES_SEEN) {
        queue_push(&position->queue, (uint8_t)(1 + random_below(&dealer->random, LARGEST_MEASURE)));
    }
    check_room(position);
}

static Move move_for(const Position *position, const View *view, Button button) {
    (void)position;
    (void)view;
    return button == BUTTON_LEFT ? 0 : 1 + (button == BUTTON_RIGHT);
}

static void announce(Play *play) {
    play_cue(play, play->report.bytes[0] ? CUE_CLEAR : CUE_LAND, 1);
}

static void draw_position(const Position *position, Scene *scene) {
    scene_begin(scene, JAR_COUNT, 1, 1);
    for (Move jar = 0; jar < JAR_COUNT; jar++) {
        if (level_of(position, jar) > 0) {
            scene_add(scene, SPRITE_TILE, level_of(position, jar), (int)jar * UNIT, 0);
        }
    }
}

static void draw_play(const Play *play, const View *view, Scene *scene) {
    (void)view;
    draw_position(&play->position, scene);
}

static void read_gauges(const Play *play, Facts *gauges) {
    facts_add_number(gauges, "score", play->position.score);
}

static int64_t measure_filled(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)position;
    return report->bytes[0];
}

static int64_t measure_dry(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)report;
    return level_of(position, 0) + level_of(position, 1) + level_of(position, 2) == 0;
}

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    (void)before;
    facts_add_flag(facts, "filled", measure_filled(after, report, (Condition){0}) != 0);
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    (void)report;
    facts_add_number(facts, "jars", position->score / BRIM);
}

static uint64_t hash(const Position *position) {
    return hash_words(position->state.bytes, sizeof(uint64_t));
}

static bool read_position(PositionFields *fields, Position *position, Error *error) {
    Line queue = fields_take(fields, "queue");
    while (queue.text.length > 0) {
        Span letter = span_take_character(&queue.text);
        int measure = span_take_letter(&letter, LEVELS);
        if (measure < 1 || measure > LARGEST_MEASURE || position->queue.length == QUEUE_CAPACITY) {
            return refuse(error, queue.number, "the queue takes measures of 1 to 3");
        }
        queue_push(&position->queue, (uint8_t)measure);
    }
    if (!fields_read_rows(fields, LEVELS, JAR_COUNT, error)) {
        return false;
    }
    Span row = fields->row_count == 1 ? fields->rows[0].text : span_of("");
    for (int jar = 0; jar < JAR_COUNT; jar++) {
        Span letter = span_take_character(&row);
        int level = span_take_letter(&letter, LEVELS);
        if (level < 0) {
            return refuse(error, fields->board_line, "the board is one row of three levels");
        }
        position->state.bytes[jar] = (uint8_t)level;
    }
    check_room(position);
    return true;
}

static Name name_row(const Position *position) {
    Name row = {0};
    for (Move jar = 0; jar < JAR_COUNT; jar++) {
        row.text[jar] = LEVELS[level_of(position, jar)];
    }
    return row;
}

static void write_position(const Position *position, Text *out) {
    text_printf(out, "board:\n%s\n", name_row(position).text);
}

static void write_board_json(const Position *position, Text *out) {
    json_put_string(out, "board", name_row(position).text);
}

static Name name_piece(uint8_t piece) {
    return (Name){{LEVELS[piece]}};
}

static Name name_cell(const Sprite *sprite) {
    return name_piece((uint8_t)sprite->value);
}

static Name name_move(Move jar) {
    return (Name){{JAR_NAMES[jar]}};
}

static bool read_move(Span text, Move *move) {
    int jar = span_take_letter(&text, JAR_NAMES);
    *move = (Move)jar;
    return jar >= 0 && text.length == 0;
}

static const Variant VARIANTS[] = {{.mode = "plainer"}, {.mode = "plain"}};
static const Highlight HIGHLIGHTS[] = {{"filled", CUE_CLEAR, 1}};
static const ConditionKind CONDITIONS[] = {
    {"fill", false, TALLY_LAST_MOVE, measure_filled, NULL, 0},
    {"filled", true, TALLY_ALL_MOVES, measure_filled, NULL, 0},
    {"dry", false, TALLY_BOARD, measure_dry, NULL, 0},
};

const Game JARS = {
    .name = "jars",
    .variants = VARIANTS,
    .variant_count = COUNT_OF(VARIANTS),
    .buttons = 1 << BUTTON_LEFT | 1 << BUTTON_DOWN | 1 << BUTTON_RIGHT,
    .brushes = ". 1 2 3 4",
    .rules = &(const Rules){.start = start, .list_moves = list_moves, .apply = apply, .deal = deal},
    .turns = &(const Turns){move_for, announce},
    .painter = &(const Painter){draw_position, draw_play, read_gauges, NULL},
    .judge =
        &(const Judge){
            .describe_move = describe_move,
            .describe_game = describe_game,
            .conditions = CONDITIONS,
            .condition_count = COUNT_OF(CONDITIONS),
            .hash = hash,
        },
    .notation =
        &(const Notation){
            .move_example = "a",
            .read = read_position,
            .write = write_position,
            .write_board_json = write_board_json,
            .name_piece = name_piece,
            .name_cell = name_cell,
            .name_move = name_move,
            .read_move = read_move,
        },
    .highlights = HIGHLIGHTS,
    .highlight_count = COUNT_OF(HIGHLIGHTS),
};
