#define _DEFAULT_SOURCE /* POSIX, with anonymous mmap, under -std=c11 too */
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

_Static_assert(sizeof(void *) == 8, "Tau's stack and heap need 64-bit addresses");

/* A Tau program may compare x with x, index past an array's end or recurse for ever. Each has a
   meaning, and is checked as it runs. */
#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wbool-compare"
#endif
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Winfinite-recursion"

/* a * b + c is rounded twice, as on the JVM. */
#if defined __clang__
#pragma STDC FP_CONTRACT OFF
#elif defined __FP_FAST_FMA
#pragma GCC optimize("fp-contract=off")
#endif

typedef int32_t Int;
typedef int64_t Long;
typedef double Double;
typedef bool Bool;
typedef uint_least16_t Char;
typedef enum { UNIT } Unit;
typedef struct Object *Ref; /* a string, an array, a data value or a closure */
