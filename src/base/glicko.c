#include "base/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; // 400 / ln 10
static const double FIRST_DEVIATION = 350;
static const double FIRST_VOLATILITY = 0.06;
static const double TAU = 0.5; // how far the volatility may change in a period
static const double TOLERANCE = 0.000001;

Glicko glicko_new(double rating) {
    return (Glicko){rating, FIRST_DEVIATION, FIRST_VOLATILITY};
}

// The paper's f, whose root is the logarithm of the new volatility's square.
typedef struct {
    double delta;
    double spread; // the square of the deviation, plus the variance
    double start;
} Equation;

static double evaluate(const Equation *f, double x) {
    double sum = f->spread + exp(x);
    return exp(x) * (f->delta * f->delta - sum) / (2 * sum * sum) - (x - f->start) / (TAU * TAU);
}

// By the Illinois method.
static double solve(const Equation *f) {
    double a = f->start;
    double b = a - TAU;
    if (f->delta * f->delta > f->spread) {
        b = log(f->delta * f->delta - f->spread);
    } else {
        while (evaluate(f, b) < 0) {
            b -= TAU;
        }
    }
    double at_a = evaluate(f, a);
    double at_b = evaluate(f, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a);
        double at_c = evaluate(f, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return a;
}

// The paper's g.
static double weight_of(GlickoGames opponent) {
    double doubt = opponent.deviation / SCALE;
    return 1 / sqrt(1 + 3 * doubt * doubt / (M_PI * M_PI));
}

double glicko_expected(Glicko player, GlickoGames opponent) {
    return 1 / (1 + exp(weight_of(opponent) * (opponent.rating - player.rating) / SCALE));
}

Glicko glicko_update(Glicko player, const GlickoGames *games, int count) {
    double information = 0;
    double surprise = 0;
    for (int i = 0; i < count; i++) {
        double weight = weight_of(games[i]);
        double expected = glicko_expected(player, games[i]);
        int played = games[i].wins + games[i].losses;
        information += played * weight * weight * expected * (1 - expected);
        surprise += weight * (games[i].wins - played * expected);
    }
    double phi = player.deviation / SCALE;
    Equation f = {surprise / information, phi * phi + 1 / information, 2 * log(player.volatility)};
    double volatility = exp(solve(&f) / 2);
    double variance = 1 / (1 / (phi * phi + volatility * volatility) + information);
    return (Glicko){player.rating + SCALE * variance * surprise, SCALE * sqrt(variance),
                    volatility};
}
