#include "app/versus/match_request.h"

#include "app/versus/standings.h"
#include "games/list.h"

static const Name LOCAL = {"local"};

MatchRequest match_request_new(const Game *game, Contestant against, int wins) {
    MatchSetup setup = match_setup_new(game, wins);
    setup.contestants[SIDE_RIGHT] = against;
    return (MatchRequest){.setup = setup};
}

static bool read_against(App *app, const Game *game, Span text, Contestant *against, Error *error) {
    if (text.length == 0) {
        *against = contestant_new(game, CONTESTANT_RIVAL, standings_of(app, game).suggested);
        return true;
    }
    if (span_equals(text, LOCAL.text)) {
        *against = contestant_new(game, CONTESTANT_PERSON, 0);
        return true;
    }
    return (contestant_read(game, text, against) && against->kind == CONTESTANT_RIVAL) ||
           refuse(error, 0, "there is no rival %s; choose level:1 to level:%d, or local",
                  span_quote(text).text, RIVAL_LEVELS);
}

bool match_request_read(App *app, const MatchRequestText *text, MatchRequest *request,
                        Error *error) {
    const Game *game = NULL;
    Contestant against;
    if (!games_find(span_of(text->game), &game, error)) {
        return false;
    }
    if (game->versus == NULL) {
        return refuse(error, 0, "%s is a game for one", game->name);
    }
    if (!read_against(app, game, span_of(text->against), &against, error)) {
        return false;
    }
    uint64_t wins = USUAL_WINS;
    if (text->wins[0] != '\0' &&
        (!span_to_number(span_of(text->wins), &wins) || wins < 1 || wins > MOST_WINS)) {
        return refuse(error, 0, "a match is to 1 to %d wins, not %s", MOST_WINS,
                      span_quote(span_of(text->wins)).text);
    }
    *request = match_request_new(game, against, (int)wins);
    request->has_seed = text->seed[0] != '\0';
    return !request->has_seed || seed_read(text->seed, &request->setup.seed, error);
}

bool match_request_fits(const MatchRequest *request, const MatchSetup *setup) {
    const MatchSetup *asked = &request->setup;
    const Contestant *wanted = &asked->contestants[SIDE_RIGHT];
    const Contestant *found = &setup->contestants[SIDE_RIGHT];
    return asked->game == setup->game && asked->wins == setup->wins &&
           wanted->kind == found->kind && wanted->level == found->level &&
           (!request->has_seed || asked->seed == setup->seed);
}

Name match_against_name(const Contestant *against) {
    return against->kind == CONTESTANT_PERSON ? LOCAL : contestant_name(against);
}
