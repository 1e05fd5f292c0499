/* ---- The garbage collector: Cheney's copying algorithm ----

   The heap has two halves. Objects are laid one after another in one of them. A collection copies
   those that the program can still reach to the other, and the halves change roles. Garbage is
   never looked at, so a collection costs only as much as is alive. */

static char *heap_start; /* the half in use */
static char *heap_next;  /* where its next object goes */
static char *heap_limit; /* once that is past here, it is time to collect */
static char *other_half;
static size_t half_size;

/* TAU_GC_STRESS collects at every allocation; TAU_GC_LOG reports each collection. */
static bool stressed, logging;

/* The address of each global that holds a reference, and then NULL. */
extern Ref *const global_roots[];

/* The least that is allocated between collections, and the most that one constructor takes. */
enum { MIN_ALLOWANCE = 1 << 20, MAX_RECORD = 1 << 19 };

static size_t heap_room(void) { return half_size - (size_t)(heap_next - heap_start); }

/* The next collection waits for three times as many bytes as this one had to visit, which keeps
   the collector's work in proportion to the program's. */
static void set_limit(size_t visited) {
  size_t allowance = stressed ? 0 : MIN_ALLOWANCE + 3 * visited;
  heap_limit = heap_next + (allowance < heap_room() ? allowance : heap_room());
}

static long setting(const char *name) {
  const char *value = getenv(name);
  return value ? strtol(value, NULL, 10) : 0;
}

/* A half may grow to TAU_HEAP_MB, or else to a quarter of the machine's memory, as Java's heap. */
static void start_heap(void) {
  long megabytes = setting("TAU_HEAP_MB");
  long machine = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20;
  half_size = (size_t)(megabytes <= 0 ? machine / 4 : megabytes < machine ? megabytes : machine) << 20;
  heap_start = heap_next = reserve(half_size + MAX_RECORD);
  other_half = reserve(half_size + MAX_RECORD);
  stressed = setting("TAU_GC_STRESS") != 0;
  logging = setting("TAU_GC_LOG") != 0;
  set_limit(0);
}

/* Never collects, so its caller's references stay good. There is always room for one record. */
static inline void *allocate(size_t words) {
  void *object = heap_next;
  heap_next += words * sizeof(Ref);
  return object;
}

/* What is left of an object once it has been copied. Every object in the heap is this large. */
typedef struct {
  Object header; /* with `words` set to 0 */
  Ref copy;
} Moved;

/* Gives an object's new address, and copies it there if this is the first reference to it. */
static inline Ref forward(Ref object) {
  bool in_old_half = (uintptr_t)object - (uintptr_t)other_half < half_size + MAX_RECORD;
  if (!in_old_half) return object; /* a literal, a constant such as [], or nothing yet */
  if (object->words != 0) {
    Ref copy = memcpy(allocate(object->words), object, object->words * sizeof(Ref));
    *(Moved *)object = (Moved){{0, 0, 0}, copy};
  }
  return ((Moved *)object)->copy;
}

/* The roots are the references that the program holds: in its globals, and in its frames. */
static void forward_roots(Slot *top) {
  for (Ref *const *global = global_roots; *global; global++) **global = forward(**global);
  for (Slot *end = top; end > stack; end -= site_below(end)->frame) {
    Slot *frame = end - site_below(end)->frame;
    for (int i = 0; i < site_below(end)->roots; i++) frame[i].ref = forward(frame[i].ref);
  }
}

/* The copies between `scan` and `heap_next` still point into the old half. They are the queue of a
   breadth-first search, which so needs no stack and no memory of its own. */
static void forward_fields(void) {
  for (char *scan = heap_start; scan < heap_next;) {
    Object header = *(Object *)scan;
    Ref *words = (Ref *)scan;
    if (header.first_ref != 0) {
      for (size_t i = header.first_ref; i < header.words; i++) words[i] = forward(words[i]);
    }
    scan += header.words * sizeof(Ref);
  }
}

/* `newest` is the one reference that is in no frame yet. Gives its new address. */
static Ref collect(Place at, Ref newest) {
  char *old_half = heap_start;
  size_t used = (size_t)(heap_next - heap_start);
  heap_start = heap_next = other_half;
  other_half = old_half;

  newest = forward(newest);
  forward_roots(note(at));
  forward_fields();

  size_t alive = (size_t)(heap_next - heap_start);
  if (stressed) memset(old_half, 0xDB, used); /* so that a missed root shows at once */
  if (logging) {
    flush_output();
    fprintf(stderr, "gc: %zu of %zu bytes are alive\n", alive, used);
  }
  if (alive > half_size / 8 * 7) out_of_memory(at);
  set_limit(alive + (size_t)(at.top - stack) * sizeof(Slot));
  return newest;
}

/* Whatever allocates ends with this. By then its operands are in the new object or done with. */
static inline Ref safepoint(Place at, Ref newest) {
  return heap_next > heap_limit ? collect(at, newest) : newest;
}
