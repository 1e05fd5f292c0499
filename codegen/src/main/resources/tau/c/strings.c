/* ---- Strings, and buffers to build them in ---- */

static void copy_units(Char *to, const Char *from, Int count) {
  memcpy(to, from, (size_t)count * sizeof(Char));
}

static Ref new_string(Place at, const Char *text, Int count) {
  Ref string = allocate_array(at, (size_t)count, sizeof(Char));
  copy_units(units(string), text, count);
  return safepoint(at, string);
}

static Ref append(Place at, Ref left, Ref right) {
  Ref both = allocate_array(at, (size_t)length(left) + (size_t)length(right), sizeof(Char));
  copy_units(units(both), units(left), length(left));
  copy_units(units(both) + length(left), units(right), length(right));
  return safepoint(at, both);
}

static Ref substring(Place at, Ref string, Int from, Int to) {
  if (from < 0 || from > to || to > length(string)) {
    failure(at, "substring from %d to %d is out of range for length %d", from, to, length(string));
  }
  return new_string(at, units(string) + from, to - from);
}

static inline Char chr(Place at, Int code) {
  if (code < 0 || code > 0xFFFF) failure(at, "no character has the code %d", code);
  return (Char)code;
}

static Int compare_strings(Ref a, Ref b) {
  for (Int i = 0; i < length(a) && i < length(b); i++) {
    if (units(a)[i] != units(b)[i]) return compare_integers(units(a)[i], units(b)[i]);
  }
  return compare_integers(length(a), length(b));
}

static inline Bool equal_strings(Ref a, Ref b) {
  return length(a) == length(b) && compare_strings(a, b) == 0;
}

typedef struct {
  Object header;
  Int used;
  Ref storage; /* a string, replaced by one twice as long when it is full */
} Buffer;

static Ref new_buffer(Place at) {
  Ref storage = allocate_array(at, 16, sizeof(Char));
  Buffer *buffer = allocate(WORDS(sizeof(Buffer)));
  *buffer = (Buffer){{WORDS(sizeof(Buffer)), WORDS(offsetof(Buffer, storage)), 0}, 0, storage};
  return safepoint(at, &buffer->header);
}

static void add_text(Place at, Ref object, Ref text) {
  Buffer *buffer = (Buffer *)object;
  size_t needed = (size_t)buffer->used + (size_t)length(text);
  if (needed > (size_t)length(buffer->storage)) {
    Ref larger = allocate_array(at, 2 * needed, sizeof(Char));
    copy_units(units(larger), units(buffer->storage), buffer->used);
    buffer->storage = larger;
  }
  copy_units(units(buffer->storage) + buffer->used, units(text), length(text));
  buffer->used += length(text);
  safepoint(at, NULL);
}

static Ref buffer_contents(Place at, Ref buffer) {
  return new_string(at, units(((Buffer *)buffer)->storage), ((Buffer *)buffer)->used);
}
