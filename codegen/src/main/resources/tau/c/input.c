/* ---- Input: lines and numbers ---- */

/* The bytes that were read last, with a zero after them. */
static struct {
  char *bytes;
  size_t count, capacity;
} taken;

static bool is_one_of(int byte, const char *set) { return byte > 0 && strchr(set, byte); }

/* Reads up to one of `stops`, or to the end. */
static void take_until(Place at, FILE *in, const char *stops) {
  for (taken.count = 0;; taken.count++) {
    if (taken.count == taken.capacity) {
      taken.capacity = 2 * taken.capacity + 64;
      taken.bytes = taken.count <= INT32_MAX ? realloc(taken.bytes, taken.capacity) : NULL;
      if (!taken.bytes) out_of_memory(at);
    }
    int byte = getc_unlocked(in);
    if (byte == EOF || is_one_of(byte, stops)) {
      ungetc(byte, in);
      taken.bytes[taken.count] = '\0';
      return;
    }
    taken.bytes[taken.count] = (char)byte;
  }
}

/* C promises to take back only one byte; glibc, musl and the BSDs take three. */
static void skip_byte_order_mark(FILE *in) {
  static const int mark[] = {0xEF, 0xBB, 0xBF};
  for (int i = 0; i < 3; i++) {
    int byte = getc_unlocked(in);
    if (byte != mark[i]) {
      ungetc(byte, in);
      while (i > 0) ungetc(mark[--i], in);
      return;
    }
  }
}

static int peek(Place at) {
  static bool started;
  if (!started) skip_byte_order_mark(stdin);
  started = true;
  int byte = getc_unlocked(stdin);
  if (byte == EOF && ferror(stdin)) failure(at, "cannot read the input: %s", strerror(errno));
  return ungetc(byte, stdin);
}

static Bool at_end_of_input(Place at) { return peek(at) == EOF; }

static void skip_all(Place at, const char *set) {
  while (is_one_of(peek(at), set)) getc_unlocked(stdin);
}

static void skip_line_end(Place at) {
  if (peek(at) == '\r') getc_unlocked(stdin);
  if (peek(at) == '\n') getc_unlocked(stdin);
}

static void take_input(Place at, const char *stops) {
  peek(at);
  take_until(at, stdin, stops);
  if (!is_utf8(taken.bytes, taken.count)) failure(at, "cannot read the input: it is not UTF-8 text");
}

static Ref read_all(Place at) {
  take_input(at, "");
  return safepoint(at, from_utf8(at, taken.bytes, taken.count));
}

static Ref next_line(Place at) {
  take_input(at, "\n\r");
  skip_line_end(at);
  return safepoint(at, from_utf8(at, taken.bytes, taken.count));
}

/* If the word is the last on its line, the line end is read too. Gives whether C can read it. */
static bool take_word(Place at, const char *reader) {
  skip_all(at, " \t\n\r");
  take_input(at, " \t\n\r");
  if (taken.count == 0) failure(at, "%s found the end of the input", reader);
  skip_all(at, " \t");
  skip_line_end(at);
  return strlen(taken.bytes) == taken.count;
}

static _Noreturn void wrong_word(Place at, const char *complaint) {
  FILE *report = begin_failure(at);
  fprintf(report, "%s but found ", complaint);
  put_quoted(report, taken.bytes, taken.count);
  end_failure(report);
}

static Int read_int(Place at) {
  Long value;
  if (!take_word(at, "readInt") || !parse_integer(taken.bytes, INT32_MIN, INT32_MAX, &value)) {
    wrong_word(at, "readInt expected an Int");
  }
  return (Int)value;
}

static Double read_double(Place at) {
  Double value;
  if (!take_word(at, "readDouble") || !parse_double(taken.bytes, &value)) {
    wrong_word(at, "readDouble expected a Double");
  }
  return value;
}
