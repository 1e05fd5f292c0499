/* ---- The process: its memory and its end ---- */

enum { STATUS_USAGE = 2, STATUS_FAILED = 3 };

/* A reader that has gone away, as `head` does, is no news. */
static _Noreturn void output_failed(void) {
  if (errno != EPIPE) fprintf(stderr, "error: cannot write the output: %s\n", strerror(errno));
  _exit(STATUS_FAILED);
}

static void flush_output(void) {
  flockfile(stdout);
  if (fflush(stdout) != 0) output_failed();
  funlockfile(stdout);
}

/* The first half of a surrogate pair, if the output so far ends in one. */
static Char pending_half;

static _Noreturn void finish(Int status) {
  if (pending_half) putchar('?');
  flush_output();
  _exit(status);
}

/* The system keeps only a status's lowest byte, so 256 would look like success. */
static _Noreturn void exit_with(Int status) { finish(status >= 0 && status <= 255 ? status : 255); }

/* Takes addresses only. The system finds memory for a page when it is first touched. */
static char *reserve(size_t bytes) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (start == MAP_FAILED) {
    fprintf(stderr, "error: cannot reserve %zu MB of addresses: %s\n", bytes >> 20, strerror(errno));
    finish(STATUS_FAILED);
  }
  return start;
}
