/* ---- Text as a Tau literal ---- */

/* Gives the length of the escape that a character needs, or 0 if it needs none. */
static int escape(char out[static 7], uint32_t code, char quote) {
  if (code == (uint32_t)quote || code == '\\') return sprintf(out, "\\%c", (char)code);
  if (code == '\n') return sprintf(out, "\\n");
  if (code == '\t') return sprintf(out, "\\t");
  if (code == '\r') return sprintf(out, "\\r");
  bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  return control || is_surrogate(code) ? sprintf(out, "\\u%04x", (Char)code) : 0;
}

/* Gives the length of the text once escaped, and writes that to `out` unless it is NULL. */
static size_t escape_all(Char *out, const Char *text, Int count, char quote) {
  size_t size = 0;
  for (Int start = 0, next = 0; next < count; start = next) {
    char escaped[7];
    int escape_length = escape(escaped, next_code(text, count, &next), quote);
    for (int i = 0; i < (escape_length ? escape_length : next - start); i++, size++) {
      if (out) out[size] = escape_length ? (Char)escaped[i] : text[start + i];
    }
  }
  return size;
}

static Ref quote_units(Place at, const Char *text, Int count, char quote) {
  Ref quoted = allocate_array(at, escape_all(NULL, text, count, quote) + 2, sizeof(Char));
  escape_all(units(quoted) + 1, text, count, quote);
  units(quoted)[0] = units(quoted)[length(quoted) - 1] = (Char)quote;
  return safepoint(at, quoted);
}

static Ref quote_char(Place at, Char unit) { return quote_units(at, &unit, 1, '\''); }

static Ref quote_string(Place at, Ref string) {
  return quote_units(at, units(string), length(string), '"');
}

/* Quotes a word of the input or the command line in a message, with no need of a heap. */
static void put_quoted(FILE *out, const char *word, size_t count) {
  fputc('"', out);
  for (size_t start = 0, next = 0; next < count; start = next) {
    uint32_t code = decode((const unsigned char *)word, count, &next);
    char escaped[7];
    if (escape(escaped, code, '"')) {
      fputs(escaped, out);
    } else if (code == 0xFFFD) {
      fputs("\xEF\xBF\xBD", out);
    } else {
      fwrite(word + start, 1, next - start, out);
    }
  }
  fputc('"', out);
}
