// The Super Rotation System in its other published form: a piece turns about one of its grains,
// and the kicks are the differences between the offsets of the two states.
#include "oracles/tetromino.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 10,
    ROWS = 40,
    STATES = 4,
    TESTS = 5,
    TWISTS = 3,
    ENTRY_X = 4,
    ENTRY_Y = 19,
};

typedef struct {
    int x;
    int y;
} Point;

static const char LETTERS[] = "IOTSZJL";

// Each piece as it enters. It turns about the second cell of its lower row.
// clang-format off
static const char *const PICTURES[2][sizeof LETTERS - 1] = {
    {"....", ".##.", ".#..", ".##.", "##..", "#...", "..#."},
    {"####", ".##.", "###.", "##..", ".##.", "###.", "###."},
};
// clang-format on

static const Point USUAL_OFFSETS[STATES][TESTS] = {
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Point I_OFFSETS[STATES][TESTS] = {
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
    {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
    {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
    {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
};
static const Point O_OFFSETS[STATES] = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}};

typedef struct {
    Point centre;
    int state;
    SpinKind spin;
} Pose;

typedef struct {
    const Plain *board;
    char letter;
    Point shapes[STATES][GRAINS];
} Mover;

static Point turn_point(Point point, int quarters) {
    for (int i = 0; i < quarters; i++) {
        point = (Point){point.y, -point.x};
    }
    return point;
}

static Mover mover_for(const Plain *board, char letter) {
    Mover mover = {.board = board, .letter = letter};
    int count = 0;
    for (int row = 0; row < 2; row++) {
        const char *picture = PICTURES[row][strchr(LETTERS, letter) - LETTERS];
        for (int column = 0; picture[column] != '\0'; column++) {
            for (int state = 0; state < STATES && picture[column] == '#'; state++) {
                mover.shapes[state][count] = turn_point((Point){column - 1, 1 - row}, state);
            }
            count += picture[column] == '#';
        }
    }
    return mover;
}

static Point offset_of(char letter, int state, int test) {
    if (letter == 'O') {
        return O_OFFSETS[state];
    }
    return letter == 'I' ? I_OFFSETS[state][test] : USUAL_OFFSETS[state][test];
}

static bool is_blocked(const Plain *board, Point centre, Point offset) {
    int x = centre.x + offset.x;
    int y = centre.y + offset.y;
    return !plain_contains(board, x, y) || plain_at(board, x, y) != 0;
}

static bool fits(const Mover *mover, Pose pose) {
    for (int i = 0; i < GRAINS; i++) {
        if (is_blocked(mover->board, pose.centre, mover->shapes[pose.state][i])) {
            return false;
        }
    }
    return true;
}

static Pose shifted(Pose pose, int dx, int dy) {
    return (Pose){{pose.centre.x + dx, pose.centre.y + dy}, pose.state, NO_SPIN};
}

static SpinKind spin_at(const Mover *mover, Pose pose, int test) {
    int front = 0;
    int back = 0;
    for (int x = -1; x <= 1; x += 2) {
        front += is_blocked(mover->board, pose.centre, turn_point((Point){x, 1}, pose.state));
        back += is_blocked(mover->board, pose.centre, turn_point((Point){x, -1}, pose.state));
    }
    if (mover->letter != 'T' || front + back < 3) {
        return NO_SPIN;
    }
    return front == 2 || test == TESTS - 1 ? FULL_SPIN : MINI_SPIN;
}

// The pose itself, if the turn is refused.
static Pose turned(const Mover *mover, Pose pose, int quarters) {
    int state = (pose.state + quarters) % STATES;
    for (int test = 0; test < TESTS; test++) {
        Point from = offset_of(mover->letter, pose.state, test);
        Point to = offset_of(mover->letter, state, test);
        Pose tried = shifted(pose, from.x - to.x, from.y - to.y);
        tried.state = state;
        if (fits(mover, tried)) {
            tried.spin = spin_at(mover, tried, test);
            return tried;
        }
    }
    return pose;
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void list_cells(const Mover *mover, Point centre, int state, int *cells) {
    for (int i = 0; i < GRAINS; i++) {
        Point grain = mover->shapes[state][i];
        cells[i] = centre.x + grain.x + COLUMNS * (centre.y + grain.y);
    }
    qsort(cells, GRAINS, sizeof *cells, compare_ints);
}

static bool has_shape(const Mover *mover, int state, const int *cells) {
    int shape[GRAINS];
    list_cells(mover, (Point){0, 0}, state, shape);
    for (int i = 0; i < GRAINS; i++) {
        if (cells[i] - cells[0] != shape[i] - shape[0]) {
            return false;
        }
    }
    return true;
}

static void add_placement(const Mover *mover, Pose pose, Placements *placements) {
    RestingPlace placement = {.spin = pose.spin};
    list_cells(mover, pose.centre, pose.state, placement.cells);
    while (!has_shape(mover, placement.turns, placement.cells)) {
        placement.turns++;
    }
    for (RestingPlace *known = placements->list; known < placements->list + placements->count;
         known++) {
        if (memcmp(known->cells, placement.cells, sizeof placement.cells) == 0) {
            known->spin = placement.spin > known->spin ? placement.spin : known->spin;
            return;
        }
    }
    assert(placements->count < MAX_PLACEMENTS);
    placements->list[placements->count++] = placement;
}

static const Pose ENTRY = {{ENTRY_X, ENTRY_Y}, 0, NO_SPIN};

bool tetromino_can_enter(const Plain *board, char letter) {
    Mover mover = mover_for(board, letter);
    return fits(&mover, ENTRY);
}

typedef struct {
    bool seen[COLUMNS][ROWS][STATES][TWISTS];
    int count;
    Pose poses[COLUMNS * ROWS * STATES * TWISTS];
} Frontier;

static void offer(Frontier *frontier, const Mover *mover, Pose pose) {
    if (!fits(mover, pose)) {
        return;
    }
    bool *seen = &frontier->seen[pose.centre.x][pose.centre.y][pose.state][pose.spin];
    if (!*seen) {
        *seen = true;
        frontier->poses[frontier->count++] = pose;
    }
}

void tetromino_find_placements(const Plain *board, char letter, Placements *placements) {
    Mover mover = mover_for(board, letter);
    Frontier frontier = {0};
    placements->count = 0;
    offer(&frontier, &mover, ENTRY);
    for (int i = 0; i < frontier.count; i++) {
        Pose pose = frontier.poses[i];
        offer(&frontier, &mover, shifted(pose, -1, 0));
        offer(&frontier, &mover, shifted(pose, 1, 0));
        offer(&frontier, &mover, shifted(pose, 0, -1));
        offer(&frontier, &mover, turned(&mover, pose, 1));
        offer(&frontier, &mover, turned(&mover, pose, STATES - 1));
        if (!fits(&mover, shifted(pose, 0, -1))) {
            add_placement(&mover, pose, placements);
        }
    }
}
