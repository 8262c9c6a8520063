#include "styles.h"

const Styles BLOCKS_STYLES = {0};
