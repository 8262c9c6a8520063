#include "engine/effects.h"

#include "base/random.h"

#include <string.h>

enum {
    CALLOUT_MS = 1100,
    MILESTONE_MS = 2000,
    CALLOUT_GROW_MS = 140,
    CALLOUT_FADE_MS = 300,
    CALLOUT_RISE = 600,
    BURST_MS = 480,
    SPARKS_A_BURST = 4,
    SPARK_REACH = 1500,
    SPARK_SAG = 1100,
    SPARK_SIZE = 340,
};

const char *const CALLOUT_NAMES[CALLOUT_KIND_COUNT] = {
    [CALLOUT_POINTS] = "points",
    [CALLOUT_CHAIN] = "chain",
    [CALLOUT_ALL_CLEAR] = "all_clear",
    [CALLOUT_FOUR_LINES] = "four_lines",
    [CALLOUT_SPIN] = "spin",
    [CALLOUT_MINI_SPIN] = "mini_spin",
    [CALLOUT_BACK_TO_BACK] = "back_to_back",
    [CALLOUT_COMBO] = "combo",
    [CALLOUT_PERFECT_CLEAR] = "perfect_clear",
    [CALLOUT_LEVEL] = "level",
    [CALLOUT_GOAL] = "goal",
    [CALLOUT_COUNTDOWN] = "countdown",
    [CALLOUT_TOP_TILE] = "top_tile",
};

void effects_cue(Effects *effects, CueKind kind, int amount) {
    ASSERT(kind < CUE_KIND_COUNT);
    Cue cue = {kind, amount};
    // A slide to the wall is many steps in one instant, and should be one sound.
    for (int i = 0; i < effects->cue_count; i++) {
        if (effects->cues[i].kind == kind && effects->cues[i].amount == amount) {
            return;
        }
    }
    if (effects->cue_count < MAX_CUES) {
        effects->cues[effects->cue_count++] = cue;
    }
}

const Cue *effects_take_cue(Effects *effects) {
    if (effects->cues_taken < effects->cue_count) {
        return &effects->cues[effects->cues_taken++];
    }
    effects_drop_cues(effects);
    return NULL;
}

void effects_drop_cues(Effects *effects) {
    effects->cues_taken = 0;
    effects->cue_count = 0;
}

static Millis callout_time(CalloutKind kind) {
    return kind == CALLOUT_TOP_TILE || kind == CALLOUT_GOAL ? MILESTONE_MS : CALLOUT_MS;
}

void effects_call_out(Effects *effects, Millis now, CalloutKind kind, int64_t number, int x,
                      int y) {
    ASSERT(kind < CALLOUT_KIND_COUNT);
    // A sprite cannot hold more; the score panel still shows the true total.
    if (number > INT32_MAX) {
        return;
    }
    effects->callouts[effects->next_callout] =
        (Callout){now + callout_time(kind), kind, (int)number, x, y};
    effects->next_callout = (effects->next_callout + 1) % MAX_CALLOUTS;
}

void effects_burst(Effects *effects, Millis start, int value, int x, int y) {
    ASSERT(x >= 0 && y >= 0);
    effects->bursts[effects->next_burst] = (Burst){start + BURST_MS, value, x, y};
    effects->next_burst = (effects->next_burst + 1) % MAX_BURSTS;
}

void effects_clear_callouts(Effects *effects) {
    memset(effects->callouts, 0, sizeof effects->callouts);
}

void effects_clear_callouts_of(Effects *effects, CalloutKind kind) {
    for (int i = 0; i < MAX_CALLOUTS; i++) {
        if (effects->callouts[i].kind == kind) {
            effects->callouts[i] = (Callout){0};
        }
    }
}

static void draw_callout(const Callout *callout, Millis left, const View *view, Scene *scene) {
    Millis age = callout_time(callout->kind) - left;
    Sprite *sprite = scene_add(scene, SPRITE_CALLOUT, (int)callout->kind, callout->x, callout->y);
    sprite->detail = callout->number;
    sprite->opacity = progress_of(left, CALLOUT_FADE_MS);
    if (!view->calm) {
        int growth = progress_of(age, CALLOUT_GROW_MS);
        sprite->width = blend(UNIT / 2, UNIT, ease_out(growth)) + swell(growth) / 5;
        sprite->height = sprite->width;
        sprite->y += blend(0, CALLOUT_RISE, ease_out(progress_of(age, CALLOUT_MS)));
    }
}

static void draw_burst(const Burst *burst, Millis left, Scene *scene) {
    int progress = progress_of(BURST_MS - left, BURST_MS);
    // Seeded by the burst itself, so that every frame finds the same sparks.
    uint64_t seed = (uint64_t)burst->until << 16 | (uint64_t)(burst->y << 8 | burst->x);
    Random random = random_new(seed, STREAM_EFFECTS);
    for (int i = 0; i < SPARKS_A_BURST; i++) {
        int reach_x = random_below(&random, 2 * SPARK_REACH) - SPARK_REACH;
        int reach_y = random_below(&random, 2 * SPARK_REACH) - SPARK_REACH / 2;
        int sag = blend(0, SPARK_SAG, ease_in(progress));
        int x = burst->x * UNIT + blend(0, reach_x, ease_out(progress));
        int y = burst->y * UNIT + blend(0, reach_y, ease_out(progress)) - sag;
        Sprite *spark = scene_add(scene, SPRITE_SPARK, burst->value, x, y);
        spark->width = blend(SPARK_SIZE - random_below(&random, SPARK_SIZE / 2), 0, progress);
        spark->height = spark->width;
    }
}

void effects_draw(const Effects *effects, Millis now, const View *view, Scene *scene) {
    for (int i = 0; i < MAX_CALLOUTS; i++) {
        Millis left = effects->callouts[i].until - now;
        if (left > 0) {
            draw_callout(&effects->callouts[i], left, view, scene);
            scene->moving = 1;
        }
    }
    for (int i = 0; i < MAX_BURSTS && !view->calm; i++) {
        Millis left = effects->bursts[i].until - now;
        if (left > 0 && left <= BURST_MS) {
            draw_burst(&effects->bursts[i], left, scene);
            scene->moving = 1;
        }
    }
}

void effects_draw_countdown(Millis left, const View *view, Scene *scene) {
    int seconds = (int)((left - 1) / SECOND_MS) + 1;
    Callout callout = {.kind = CALLOUT_COUNTDOWN,
                       .number = seconds,
                       .x = (scene->columns - 1) * UNIT / 2,
                       .y = scene->rows * UNIT / 2};
    draw_callout(&callout, CALLOUT_MS - ((Millis)seconds * SECOND_MS - left), view, scene);
}
