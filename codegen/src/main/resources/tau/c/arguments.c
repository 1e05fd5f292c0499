/* ---- The entry's arguments, from the command line ---- */

typedef struct {
  const char *signature; /* of the entry, for messages */
  int count;
  char **words; /* from 1 */
} CommandLine;

static void put_argument_count(int count) {
  if (count == 0) {
    fputs("no arguments", stderr);
  } else {
    fprintf(stderr, "%d argument%s", count, count == 1 ? "" : "s");
  }
}

static void expect_arguments(CommandLine line, int count) {
  if (line.count == count) return;
  fprintf(stderr, "error: %s expects ", line.signature);
  put_argument_count(count);
  fputs(" but was given ", stderr);
  put_argument_count(line.count);
  fputc('\n', stderr);
  finish(STATUS_USAGE);
}

static _Noreturn void wrong_argument(CommandLine line, int number, const char *expected) {
  fprintf(stderr, "error: %s expects %s as argument %d", line.signature, expected, number);
  fputs(" but was given ", stderr);
  put_quoted(stderr, line.words[number], strlen(line.words[number]));
  fputc('\n', stderr);
  finish(STATUS_USAGE);
}

static Int int_argument(CommandLine line, int number) {
  Long value;
  if (parse_integer(line.words[number], INT32_MIN, INT32_MAX, &value)) return (Int)value;
  wrong_argument(line, number, "an Int (a whole number from -2147483648 to 2147483647)");
}

static Long long_argument(CommandLine line, int number) {
  Long value;
  if (parse_integer(line.words[number], INT64_MIN, INT64_MAX, &value)) return value;
  wrong_argument(line, number, "a Long (a whole number of up to 64 bits)");
}

static Double double_argument(CommandLine line, int number) {
  Double value;
  if (parse_double(line.words[number], &value)) return value;
  wrong_argument(line, number, "a Double (such as 2.5)");
}

static Bool bool_argument(CommandLine line, int number) {
  if (!strcmp(line.words[number], "true")) return true;
  if (!strcmp(line.words[number], "false")) return false;
  wrong_argument(line, number, "a Bool (true or false)");
}

/* These two have no safepoint, so nothing moves before the entry has them. */
static Ref string_argument(Place at, CommandLine line, int number) {
  return from_c_string(at, line.words[number]);
}

static Ref all_arguments(Place at, CommandLine line) {
  Ref array = allocate_array(at, (size_t)line.count, sizeof(Ref));
  array->first_ref = WORDS(sizeof(Array));
  for (int i = 0; i < line.count; i++) ((Ref *)items(array))[i] = string_argument(at, line, i + 1);
  return array;
}
