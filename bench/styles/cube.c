#include "styles.h"

const Styles CUBE_STYLES = {0};
