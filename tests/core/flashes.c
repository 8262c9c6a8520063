// However fast a game is played, nothing flashes more than three times a second.
#include "support/seat.h"

enum {
    FRAME_MS = 10,
    WATCHED_MS = 3000,
    FLASHES_A_SECOND = 3,
};

static bool is_lit(const Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        const Sprite *sprite = &scene->sprites[i];
        bool is_flash = sprite->glow > 0 || sprite->kind == SPRITE_BEAM;
        if (is_flash && (sprite->flags & IS_FALLING) == 0) {
            return true;
        }
    }
    return false;
}

// Taps the buttons in turn, one every `interval`, and checks every run of four flashes.
static void watch(const Button *buttons, int count, Millis interval) {
    Millis began[WATCHED_MS / FRAME_MS];
    int flashes = 0;
    bool was_lit = false;
    for (Millis time = 0; time < WATCHED_MS; time += FRAME_MS) {
        if (time % interval == 0) {
            seat_tap(buttons[time / interval % count]);
        }
        seat_wait(FRAME_MS);
        bool lit = is_lit(seat_scene());
        if (lit && !was_lit) {
            began[flashes++] = time;
        }
        was_lit = lit;
    }
    assert_true(flashes > FLASHES_A_SECOND);
    for (int i = FLASHES_A_SECOND; i < flashes; i++) {
        assert_true(began[i] - began[i - FLASHES_A_SECOND] >= SECOND_MS);
    }
}

TEST(quick_line_clears) {
    seat_load("game: blocks\nmode: sprint\nqueue: IIIIIIIIIIIIIIII\nboard:\n%s",
              repeat_row("XXX....XXX", 16).text);
    watch((Button[]){BUTTON_DROP}, 1, 220);
}

TEST(quick_merges) {
    seat_load("game: cube\nboard:\n%s", repeat_row("2 2 4 4", 16).text);
    watch((Button[]){BUTTON_LEFT, BUTTON_DOWN, BUTTON_AWAY}, 3, 200);
}

TEST(a_long_chain) {
    seat_load("game: stones\nqueue: RB\nboard:\nB.RYBY\nG.RBGG\nRBGBYR\nBYBRYB\nBGBGGB\nRGYBRR\n"
              "RBRRBG\nBRYBYG\nGGRRBY\n");
    watch((Button[]){BUTTON_DOWN}, 1, FRAME_MS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_line_clears),
        cmocka_unit_test(quick_merges),
        cmocka_unit_test(a_long_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
