/* ---- Failures: the place, the cause and the calls that led there ---- */

/* The innermost of the user's own calls. */
enum { MAX_CALLS = 1024 };
static const Site *calls[MAX_CALLS];
static int call_count;

/* Gives the stream to write the cause to. `tau run` prints the report itself, with the line of
   source, so it names a file for the sites' numbers and the cause. */
static FILE *begin_failure(Place at) {
  flush_output();
  for (Slot *end = note(at); end > stack && call_count < MAX_CALLS; end -= site_below(end)->frame) {
    if (site_below(end)->function) calls[call_count++] = site_below(end);
  }
  const char *path = getenv("TAU_CRASH_FILE");
  FILE *report = path ? fopen(path, "w") : NULL;
  if (report) {
    for (int i = 0; i < call_count; i++) fprintf(report, "%td ", calls[i] - sites);
    fputc('\n', report);
    return report;
  }
  if (call_count > 0) fprintf(stderr, "%s:%d: ", calls[0]->file, calls[0]->line);
  fputs("error: ", stderr);
  return stderr;
}

static bool same_call(const Site *a, const Site *b) {
  return a->line == b->line && !strcmp(a->function, b->function) && !strcmp(a->file, b->file);
}

/* A line for each call, with a run of equal calls folded into one. */
static void print_trace(void) {
  int next = 0;
  for (int lines = 0; next < call_count && lines < 10; lines++) {
    const Site *call = calls[next];
    int repeats = 0;
    for (; next < call_count && same_call(calls[next], call); next++) repeats++;
    fprintf(stderr, "\n  in %s (%s:%d)", call->function, call->file, call->line);
    if (repeats > 500) {
      fputs(", over 500 calls deep", stderr);
    } else if (repeats > 1) {
      fprintf(stderr, ", %d calls deep", repeats);
    }
  }
  fputs(next < call_count ? "\n  ...\n" : "\n", stderr);
}

static _Noreturn void end_failure(FILE *report) {
  if (report == stderr) print_trace();
  fflush(report);
  finish(STATUS_FAILED);
}

static _Noreturn void failure(Place at, const char *format, ...) {
  FILE *report = begin_failure(at);
  va_list values;
  va_start(values, format);
  vfprintf(report, format, values);
  va_end(values);
  end_failure(report);
}

static _Noreturn void out_of_stack(Slot *top) {
  failure((Place){top, top[-1].site}, "out of stack: the recursion is endless or too deep");
}

static _Noreturn void out_of_memory(Place at) { failure(at, "out of memory"); }
