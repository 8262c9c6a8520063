// The browser's own trigonometry, for the backdrops. The C library's would add 4 KB to the page.
#ifdef __wasm__

#include <math.h>

#define FROM_MATH(name) __attribute__((import_module("Math"), import_name(#name)))

FROM_MATH(sin) double browser_sin(double angle);
FROM_MATH(cos) double browser_cos(double angle);
FROM_MATH(atan2) double browser_atan2(double y, double x);

float sinf(float angle) {
    return (float)browser_sin(angle);
}

float cosf(float angle) {
    return (float)browser_cos(angle);
}

float atan2f(float y, float x) {
    return (float)browser_atan2(y, x);
}

#endif
