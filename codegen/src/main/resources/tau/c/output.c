/* ---- Output ---- */

static void write_text(const char *text) {
  if (pending_half) putchar('?');
  pending_half = 0;
  if (fputs(text, stdout) == EOF) output_failed();
}

/* A character of two units, such as an emoji, may come in two calls. */
static void write_units(const Char *text, Int count) {
  if (count == 0) return;
  if (pending_half) {
    Int joined = is_second_half(text[0]);
    put_utf8(stdout, (Char[]){pending_half, text[0]}, 1 + joined);
    text += joined;
    count -= joined;
  }
  pending_half = count > 0 && is_first_half(text[count - 1]) ? text[--count] : 0;
  put_utf8(stdout, text, count);
  if (ferror(stdout)) output_failed();
}

static void write_integer(Long value) { write_text(integer_text(value).text); }

static void write_double(Double value) { write_text(double_text(value).text); }

static void write_bool(Bool value) { write_text(value ? "true" : "false"); }

static void write_char(Char value) { write_units(&value, 1); }

static void write_string(Ref value) { write_units(units(value), length(value)); }

static void end_line(void) { write_text("\n"); }

static void print_error(Ref message) {
  flush_output();
  put_string(stderr, message);
  fputc('\n', stderr);
}

static _Noreturn void fail(Place at, Ref message) {
  FILE *report = begin_failure(at);
  put_string(report, message);
  end_failure(report);
}
