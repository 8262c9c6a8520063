#include "platform/environment.h"

#include "base/hash.h"
#include "base/span.h"

#include <langinfo.h>
#include <locale.h>
#include <time.h>
#include <unistd.h>

#ifndef CLOCK_BOOTTIME
#define CLOCK_BOOTTIME CLOCK_MONOTONIC
#endif

static bool is_set(const char *value) {
    return value != NULL && value[0] != '\0';
}

// The first of these that is set names a category's locale, as in POSIX.
static const char *locale_name(const char *category) {
    const char *names[] = {getenv("LC_ALL"), getenv(category), getenv("LANG")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (is_set(names[i])) {
            return names[i];
        }
    }
    return "C";
}

bool environment_is_utf8(void) {
    Span name = span_of(locale_name("LC_CTYPE"));
    locale_t locale = newlocale(LC_CTYPE_MASK, name.start, (locale_t)0);
    if (locale != (locale_t)0) {
        bool is_utf8 = strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
        freelocale(locale);
        return is_utf8;
    }
    span_take_until(&name, '.');
    return span_take_prefix(&name, "utf-8") || span_take_prefix(&name, "utf8");
}

Language environment_language(void) {
    bool is_japanese = strncmp(locale_name("LC_MESSAGES"), "ja", 2) == 0;
    return is_japanese && environment_is_utf8() ? LANGUAGE_JAPANESE : LANGUAGE_ENGLISH;
}

bool environment_use_locale(void) {
    return environment_is_utf8() &&
           (setlocale(LC_CTYPE, "") != NULL || setlocale(LC_CTYPE, "C.UTF-8") != NULL);
}

bool environment_declines_colour(void) {
    return is_set(getenv("NO_COLOR"));
}

static int64_t nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

Millis environment_clock(void) {
    return nanoseconds(CLOCK_BOOTTIME) / 1000000;
}

Millis environment_date(void) {
    return nanoseconds(CLOCK_REALTIME) / 1000000;
}

Millis environment_utc_offset(Millis date) {
    time_t seconds = (time_t)(date / 1000);
    struct tm local;
    return localtime_r(&seconds, &local) != NULL ? (Millis)local.tm_gmtoff * 1000 : 0;
}

uint64_t environment_seed(void) {
    return (uint32_t)hash_add(hash_add(0, (uint64_t)getpid()),
                              (uint64_t)nanoseconds(CLOCK_REALTIME));
}
