#include <tsubu/tsubu.h>

const char *tsubu_version(void) {
    return TSUBU_VERSION;
}
