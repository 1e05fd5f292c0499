/* ---- UTF-8 outside the program, UTF-16 inside ---- */

static bool is_first_half(uint32_t code) { return code >= 0xD800 && code <= 0xDBFF; }

static bool is_second_half(uint32_t code) { return code >= 0xDC00 && code <= 0xDFFF; }

static bool is_surrogate(uint32_t code) { return is_first_half(code) || is_second_half(code); }

/* Gives the character at `*next`, which may be a pair of units, and moves on. */
static uint32_t next_code(const Char *text, Int count, Int *next) {
  uint32_t code = text[(*next)++];
  if (!is_first_half(code) || *next == count || !is_second_half(text[*next])) return code;
  return 0x10000 + ((code & 0x3FF) << 10) + (text[(*next)++] & 0x3FFu);
}

/* Half of a pair is written as a question mark, as Java does. */
static void put_utf8(FILE *out, const Char *text, Int count) {
  static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
  flockfile(out);
  for (Int next = 0; next < count;) {
    uint32_t code = next_code(text, count, &next);
    if (is_surrogate(code)) code = '?';
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    putc_unlocked((int)(lead[more] | code >> 6 * more), out);
    while (more-- > 0) putc_unlocked((int)(0x80 | (code >> 6 * more & 0x3F)), out);
  }
  funlockfile(out);
}

static void put_string(FILE *out, Ref string) { put_utf8(out, units(string), length(string)); }

/* Reads one character. As much as could have begun one, but does not, is read as U+FFFD. */
static uint32_t decode(const unsigned char *bytes, size_t count, size_t *next) {
  uint32_t lead = bytes[(*next)++];
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return 0xFFFD;
  int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  int most = lead == 0xF4 ? 0x8F : 0xBF;
  uint32_t code = lead & 0x3Fu >> more;
  for (; more > 0; more--, least = 0x80, most = 0xBF) {
    if (*next == count || bytes[*next] < least || bytes[*next] > most) return 0xFFFD;
    code = code << 6 | (bytes[(*next)++] & 0x3Fu);
  }
  return is_surrogate(code) ? 0xFFFD : code;
}

static bool is_utf8(const char *text, size_t count) {
  for (size_t start = 0, next = 0; next < count; start = next) {
    bool replaced = decode((const unsigned char *)text, count, &next) == 0xFFFD;
    if (replaced && (next - start != 3 || memcmp(text + start, "\xEF\xBF\xBD", 3))) return false;
  }
  return true;
}

/* Allocates, but leaves the safepoint to its caller. */
static Ref from_utf8(Place at, const char *text, size_t count) {
  const unsigned char *bytes = (const unsigned char *)text;
  size_t unit_count = 0;
  for (size_t next = 0; next < count;) unit_count += decode(bytes, count, &next) > 0xFFFF ? 2 : 1;
  Ref string = allocate_array(at, unit_count, sizeof(Char));
  Char *out = units(string);
  for (size_t next = 0; next < count;) {
    uint32_t code = decode(bytes, count, &next);
    if (code > 0xFFFF) {
      *out++ = (Char)(0xD800 + ((code - 0x10000) >> 10));
      code = 0xDC00 + (code & 0x3FF);
    }
    *out++ = (Char)code;
  }
  return string;
}

static Ref from_c_string(Place at, const char *text) { return from_utf8(at, text, strlen(text)); }
