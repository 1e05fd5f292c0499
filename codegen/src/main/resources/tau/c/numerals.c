/* ---- Numbers as text, and back ---- */

typedef struct {
  char text[48];
} Numeral;

static Numeral integer_text(Long value) {
  char reversed[20];
  int count = 0;
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  do reversed[count++] = (char)('0' + rest % 10);
  while ((rest /= 10) > 0);
  Numeral out = {"-"};
  for (int next = value < 0; count > 0; next++) out.text[next] = reversed[--count];
  return out;
}

/* `digits` times ten to the `scale`. */
typedef struct {
  long long digits;
  int scale;
} Decimal;

static Decimal round_to(int precision, Double value) {
  char text[48], *exponent;
  snprintf(text, sizeof text, "%.*e", precision - 1, value);
  text[1] = text[0]; /* over the point */
  long long digits = strtoll(text + 1, &exponent, 10);
  return (Decimal){digits, atoi(exponent + 1) - (precision - 1)};
}

static bool reads_as(Decimal decimal, Double value) {
  char text[48];
  snprintf(text, sizeof text, "%llde%d", decimal.digits, decimal.scale);
  return strtod(text, NULL) == value;
}

/* The fewest digits that read back the same, perhaps with zeros after them. Above a power of two
   Doubles are twice as far apart, so the farther decimal may be the one. */
static Decimal shortest(Double positive) {
  int fewest = positive >= DBL_MIN ? DBL_DIG : 2; /* no two decimals of 15 digits read the same */
  for (int precision = fewest; precision < DBL_DECIMAL_DIG; precision++) {
    Decimal nearest = round_to(precision, positive), above = {nearest.digits + 1, nearest.scale};
    if (reads_as(nearest, positive)) return nearest;
    if (reads_as(above, positive)) return above;
  }
  return round_to(DBL_DECIMAL_DIG, positive);
}

/* Java's layout: plain from 0.001 up to ten million, else with an exponent. */
static Numeral double_text(Double value) {
  if (isnan(value)) return (Numeral){"NaN"};
  if (isinf(value)) return value > 0 ? (Numeral){"Infinity"} : (Numeral){"-Infinity"};
  if (value == 0) return signbit(value) ? (Numeral){"-0.0"} : (Numeral){"0.0"};
  Decimal decimal = shortest(fabs(value));
  for (; decimal.digits % 10 == 0; decimal.digits /= 10) decimal.scale++;
  Numeral digits = integer_text(decimal.digits), out = {"-"};
  int count = (int)strlen(digits.text), exponent = count + decimal.scale - 1;
  bool plain = exponent >= -3 && exponent < 7;
  int ones = plain ? exponent : 0; /* the index of the digit before the point */
  char *next = out.text + (value < 0);
  for (int i = ones < 0 ? ones : 0; i < count || i <= ones + 1; i++) {
    *next++ = i >= 0 && i < count ? digits.text[i] : '0';
    if (i == ones) *next++ = '.';
  }
  if (!plain) sprintf(next, "E%d", exponent);
  return out;
}

static const char *after_sign(const char *text) { return text + (*text == '-' || *text == '+'); }

/* An optional sign and then digits. Gives false for anything else, or a value out of range. */
static bool parse_integer(const char *word, Long least, Long most, Long *value) {
  const char *digits = after_sign(word);
  if (!*digits || digits[strspn(digits, "0123456789")]) return false;
  errno = 0;
  *value = strtoll(word, NULL, 10);
  return errno == 0 && *value >= least && *value <= most;
}

/* A decimal, or what `double_text` writes; not C's `inf` or `0x1p3`. */
static bool parse_double(const char *word, Double *value) {
  char *end;
  *value = strtod(word, &end);
  const char *start = after_sign(word + strspn(word, " \t\r\n"));
  bool decimal = start + strspn(start, "0123456789.eE+-") == end;
  bool named = (end == start + 3 && !strncmp(start, "NaN", 3)) ||
               (end == start + 8 && !strncmp(start, "Infinity", 8));
  return end > start && (decimal || named) && !end[strspn(end, " \t\r\n")];
}
