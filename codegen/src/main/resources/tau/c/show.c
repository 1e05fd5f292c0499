/* ---- Values as strings, and back ---- */

static Ref show_text(Place at, const char *text) { return safepoint(at, from_c_string(at, text)); }

static Ref show_integer(Place at, Long value) { return show_text(at, integer_text(value).text); }

static Ref show_double(Place at, Double value) { return show_text(at, double_text(value).text); }

static Ref show_bool(Place at, Bool value) { return show_text(at, value ? "true" : "false"); }

static Ref show_char(Place at, Char value) { return new_string(at, &value, 1); }

static Ref fixed(Place at, Double value, Int digits) {
  enum { MAX_DIGITS = 1100 };
  if (digits < 0 || digits > MAX_DIGITS) {
    failure(at, "fixed takes 0 to %d digits, not %d", MAX_DIGITS, digits);
  }
  if (!isfinite(value)) return show_double(at, value);
  static char text[sizeof "-1." + DBL_MAX_10_EXP + MAX_DIGITS];
  snprintf(text, sizeof text, "%.*f", digits, value);
  return show_text(at, text);
}

/* NaN if the text is not a Double, with nothing around it. */
static Double text_to_double(Place at, Ref text) {
  char *word = calloc((size_t)length(text) + 1, 1);
  if (!word) out_of_memory(at);
  for (Int i = 0; i < length(text); i++) {
    word[i] = units(text)[i] > ' ' && units(text)[i] <= '~' ? (char)units(text)[i] : '?';
  }
  Double value;
  bool parsed = parse_double(word, &value);
  free(word);
  return parsed ? value : NAN;
}
