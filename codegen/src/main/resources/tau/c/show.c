/* ---- Values as strings ---- */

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
