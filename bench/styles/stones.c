#include "styles.h"

const Styles STONES_STYLES = {0};
