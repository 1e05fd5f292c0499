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

static _Noreturn void finish(Int status) {
  flush_output();
  _exit(status);
}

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
