/* The public C interface of Tsubu. */
#ifndef TSUBU_TSUBU_H
#define TSUBU_TSUBU_H

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library as "major.minor.patch". The string is static. */
const char *tsubu_version(void);

#ifdef __cplusplus
}
#endif

#endif
