// Tells the page what there is: the games, their variants and buttons, and the names of things.
#include "base/json.h"
#include "engine/effects.h"
#include "games/list.h"
#include "hosts/wasm/export.h"

#include "app/coach/autoplay.h"
#include "app/practice/editor.h"
#include "app/replay/viewer_controller.h"

#include <string.h>
#include <tsubu/tsubu.h>

static void write_names(Text *out, const char *key, const char *const *names, int count) {
    json_open_array(out, key);
    for (int i = 0; i < count; i++) {
        json_put_string(out, NULL, names[i]);
    }
    json_close_array(out);
}

static void write_variant(const Variant *variant, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "mode", variant->mode);
    json_put_string(out, "size", variant->size);
    json_put_bool(out, "timed", variant->time_limit_ms > 0);
    json_put_bool(out, "versus", variant->is_versus);
    json_put_bool(out, "race", variant->is_race);
    json_put_bool(out, "counts_down", variant->counts_down);
    json_put_bool(out, "instant_drop", variant->has_instant_drop);
    json_put_number(out, "start_levels", variant->start_levels);
    json_close_object(out);
}

static void write_setting(int id, const char *name, int maximum, int initial, Text *out) {
    json_open_object(out, NULL);
    json_put_number(out, "id", id);
    json_put_string(out, "name", name);
    json_put_number(out, "maximum", maximum);
    json_put_number(out, "initial", initial);
    json_close_object(out);
}

static void write_handling(const Game *game, Text *out) {
    json_open_array(out, "handling");
    for (int i = 0; i < HANDLING_COUNT; i++) {
        if (game_has_setting(game, (HandlingSetting)i)) {
            const HandlingRange *range = &HANDLING_RANGES[i];
            write_setting(i, range->name, range->maximum, game->motion->default_handling.values[i],
                          out);
        }
    }
    json_close_array(out);
}

static void write_preferences(const Game *game, Text *out) {
    json_open_array(out, "preferences");
    for (Preference i = 0; i < PREFERENCE_COUNT; i++) {
        if (game_has_preference(game, i)) {
            const PreferenceRange *range = &PREFERENCE_RANGES[i];
            write_setting((int)i, range->name, range->maximum, range->usual, out);
        }
    }
    json_close_array(out);
}

static void write_brushes(const Game *game, Text *out) {
    json_open_array(out, "brushes");
    Span rest = span_of(game->brushes);
    for (Span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        Name brush = {{0}};
        memcpy(brush.text, word.start, word.length);
        Sprite sprite = {.kind = SPRITE_SLOT};
        editor_brush_sprite(game, brush.text, &sprite);
        json_open_object(out, NULL);
        json_put_string(out, "name", brush.text);
        json_put_number(out, "kind", sprite.kind);
        json_put_number(out, "value", sprite.value);
        json_close_object(out);
    }
    json_close_array(out);
}

static void write_game(const Game *game, Text *out) {
    json_open_object(out, game->name);
    json_put_bool(out, "real_time", game->motion != NULL);
    json_open_array(out, "variants");
    for (int i = 0; i < game->variant_count; i++) {
        write_variant(&game->variants[i], out);
    }
    json_close_array(out);
    json_open_array(out, "buttons");
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (game_has_button(game, button)) {
            json_put_string(out, NULL, BUTTON_NAMES[button]);
        }
    }
    json_close_array(out);
    write_handling(game, out);
    write_preferences(game, out);
    write_brushes(game, out);
    json_close_object(out);
}

static void write_choices(Text *out) {
    json_open_array(out, "paces");
    for (int i = 0; i < PACE_COUNT; i++) {
        json_put_string(out, NULL, PACES[i].name);
    }
    json_close_array(out);
    json_put_string(out, "usual_pace", USUAL_PACE->name);
    json_open_array(out, "replay_speeds");
    for (int i = 0; i < VIEWER_SPEED_COUNT; i++) {
        json_put_number(out, NULL, VIEWER_SPEEDS[i]);
    }
    json_close_array(out);
}

char *EXPORT(catalogue)(void) {
    Text out = {0};
    json_open_object(&out, NULL);
    json_put_string(&out, "version", tsubu_version());
    write_names(&out, "buttons", BUTTON_NAMES, BUTTON_COUNT);
    write_names(&out, "callouts", CALLOUT_NAMES, CALLOUT_KIND_COUNT);
    write_names(&out, "marks", MARK_NAMES, MARK_KIND_COUNT);
    write_choices(&out);
    json_open_object(&out, "games");
    for (int i = 0; i < GAME_COUNT; i++) {
        write_game(GAMES[i], &out);
    }
    json_close_object(&out);
    json_close_object(&out);
    return out.data;
}
