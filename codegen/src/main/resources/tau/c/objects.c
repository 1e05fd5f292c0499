/* ---- Objects: how values lie in memory ---- */

/* The first word of every object. Fields that are references come last, so this is all that the
   collector needs to know of a type. */
typedef struct Object {
  uint32_t words;     /* the whole object's size */
  uint16_t first_ref; /* the word where its references start, or 0 if it has none */
  uint16_t tag;       /* which constructor made it */
} Object;

#define WORDS(bytes) (((bytes) + sizeof(Ref) - 1) / sizeof(Ref))

static inline Int tag(Ref value) { return value->tag; }

#define AS(name, ref) ((struct name *)(ref))

/* Every closure starts so. The values that it has captured follow. */
typedef struct {
  Object header;
  void (*code)(void);
} Closure;

/* The items follow. A string is an array of UTF-16 units. */
typedef struct {
  Object header;
  long long length; /* of no item's type, so the C compiler knows that a store leaves it alone */
} Array;

static inline Int length(Ref array) { return (Int)((Array *)array)->length; }

static inline void *items(Ref array) { return (char *)array + sizeof(Array); }

static inline Char *units(Ref string) { return items(string); }

/* A string literal is an object outside the heap. */
#define LITERAL(name, text) \
  static struct { \
    Array array; \
    Char contents[sizeof(text) / sizeof(Char)]; \
  } name = {{{0, 0, 0}, sizeof(text) / sizeof(Char) - 1}, text}
