/* ---- The shadow stack: what C's own stack will not tell ----

   Each function is handed `fp`, the start of its frame of FRAME slots. In the first slots it keeps
   the references that it needs after a collection. In the last it notes the site that it has
   reached. A site's row in `sites` describes the frame, so the stack can be walked from the top. */

typedef union {
  Ref ref;
  int site;
} Slot;

typedef struct {
  int frame;            /* the size of the frame */
  int roots;            /* how many of its first slots hold references here */
  const char *function; /* NULL in the prelude, which a trace leaves out */
  const char *file;
  int line;
} Site;

extern const Site sites[];

/* A full stack still has room for the frame that finds it so. */
enum { STACK_SLOTS = 1 << 24, SPARE_SLOTS = 1 << 20 };
static Slot stack[STACK_SLOTS + SPARE_SLOTS];

/* Where the program is. Whatever may fail or allocate takes one, and seldom has to look at it. */
typedef struct {
  Slot *top;
  int site;
} Place;

#define AT(site) ((Place){fp + FRAME, site})

/* Completes the top frame, and gives its end. */
static inline Slot *note(Place at) {
  at.top[-1].site = at.site;
  return at.top;
}

static const Site *site_below(const Slot *end) { return &sites[end[-1].site]; }

static _Noreturn void out_of_stack(Slot *top);

/* Gives the callee's frame. That moves up even where the C compiler makes a loop of the calls. */
static inline Slot *enter(Place at) {
  if (note(at) > stack + STACK_SLOTS) out_of_stack(at.top);
  return at.top;
}

#define CALL(site) enter(AT(site))
