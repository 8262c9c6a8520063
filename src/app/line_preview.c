#include "app/line_preview.h"

#include <string.h>

enum {
    MOST_GHOSTS = 8, // in a piece
};

LinePreview line_preview_of(const Plan *plan, int step) {
    LinePreview preview = {
        .length = plan->line_length, .step = step, .is_marked = true, .rival = plan->line[0]};
    memcpy(preview.line, plan->line, sizeof preview.line);
    return preview;
}

LinePreview line_preview_read(const Game *game, Span names, int step) {
    LinePreview preview = {.is_marked = true};
    while (preview.length < MAX_LINE_MOVES &&
           game->notation->read_move(span_take_word(&names), &preview.line[preview.length])) {
        preview.length++;
    }
    preview.step = clamp_int(step, 0, preview.length);
    preview.rival = preview.line[0];
    return preview;
}

// A view that shows the move after the steps, if there is one.
static View view_of_step(const LinePreview *preview, const Session *session) {
    View view = session->view;
    view.shows_move = preview->step < preview->length;
    view.move = view.shows_move ? preview->line[preview->step] : 0;
    return view;
}

static void mark_ghosts(Scene *scene) {
    for (Sprite *sprite = scene->sprites; sprite < scene_end(scene); sprite++) {
        sprite->flags |= (sprite->flags & IS_GHOST) != 0 ? IS_ADVISED : 0;
    }
}

static void drop_own_ghosts(Scene *scene) {
    int kept = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene_end(scene); sprite++) {
        if ((sprite->flags & (IS_GHOST | IS_ADVISED)) != IS_GHOST) {
            scene->sprites[kept++] = *sprite;
        }
    }
    scene->count = kept;
}

static Position position_after(const LinePreview *preview, const Play *play, int steps) {
    const Game *game = play->game;
    Position position =
        play->practice.no_dealing ? play->position : position_as_seen(game, &play->position);
    for (int i = 0; i < steps && game_allows(game, &position, preview->line[i]); i++) {
        game->rules->apply(&position, preview->line[i], NULL);
    }
    return position;
}

static void draw_later_step(const LinePreview *preview, const Session *session, Scene *scene) {
    const Game *game = session->setup.game;
    Position position = position_after(preview, &session->run.play, preview->step);
    Setup setup = setup_from_position(game, &position, 0);
    setup.practice =
        (PracticeOptions){.no_gravity = true, .no_dealing = true, .no_time_limit = true};
    Run run;
    run_init(&run, &setup);
    run_begin(&run);
    View view = view_of_step(preview, session);
    view.calm = true;
    game->painter->draw_play(&run.play, &view, scene);
    if (view.shows_move) {
        mark_ghosts(scene);
    } else {
        drop_own_ghosts(scene);
    }
    scene->moving = 0;
}

// The player's own ghost stays, so that they can steer it onto the advised one.
static void draw_first_step(const LinePreview *preview, const Session *session, Scene *scene) {
    const Play *play = &session->run.play;
    View view = view_of_step(preview, session);
    play->game->painter->draw_play(play, &view, scene);
    mark_ghosts(scene);
    if (play->game->motion == NULL) {
        return;
    }
    Sprite ghosts[MOST_GHOSTS];
    int count = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene_end(scene); sprite++) {
        if ((sprite->flags & IS_GHOST) != 0 && count < MOST_GHOSTS) {
            ghosts[count++] = *sprite;
        }
    }
    session_draw(session, scene);
    for (int i = 0; i < count; i++) {
        *scene_add(scene, SPRITE_SLOT, 0, 0, 0) = ghosts[i];
    }
}

// Of the move that is a ghost, or at the end of the line of the last one.
static void draw_marks(const LinePreview *preview, const Session *session, Scene *scene) {
    const Game *game = session->setup.game;
    int index = min_int(preview->step, preview->length - 1);
    Position before = position_after(preview, &session->run.play, index);
    Move move = preview->line[index];
    ShownMove shown = {&before, move, index == 0 ? preview->rival : move, index < preview->step};
    if (game->painter->draw_marks != NULL && game_allows(game, &before, move)) {
        game->painter->draw_marks(&shown, &session->view, scene);
    }
}

static void draw_line(const LinePreview *preview, const Session *session, Scene *scene) {
    const Play *play = &session->run.play;
    bool is_at_rest = true;
    if (preview->step > 0 || play->halted) {
        draw_later_step(preview, session, scene);
    } else {
        draw_first_step(preview, session, scene);
        is_at_rest = play->game->motion != NULL ? play->has_piece : !scene->moving;
    }
    if (preview->is_marked && is_at_rest) {
        draw_marks(preview, session, scene);
    }
}

void line_preview_draw(const LinePreview *preview, const Session *session, Scene *scene) {
    const View *view = &session->view;
    if (preview->length == 0 || view->shows_move || view->preview != BUTTON_NONE) {
        session_draw(session, scene);
    } else {
        draw_line(preview, session, scene);
    }
    // Nobody steers by the piece's own ghost while the coach plays.
    if (session->piloted && session->setup.game->motion != NULL) {
        drop_own_ghosts(scene);
    }
}
