/* ---- Starting, on a large stack ---- */

static void run_program(Slot *fp, CommandLine line);

static void *program_thread(void *line) {
  run_program(stack, *(CommandLine *)line);
  finish(0);
}

/* A frame has a slot for every few variables of its function. With this much of C's stack for each
   slot, the shadow stack is the first to fill. */
enum { C_BYTES_PER_SLOT = 128 };

/* A thread is how POSIX lets a program choose its stack. The first thread then has only to flush
   the output now and then, so that prompts and progress show. */
static _Noreturn void start(CommandLine line) {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
  size_t bytes = sizeof stack / sizeof(Slot) * C_BYTES_PER_SLOT;
  pthread_attr_t attributes;
  pthread_t thread;
  if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, reserve(bytes), bytes) ||
      pthread_create(&thread, &attributes, program_thread, &line)) {
    fputs("error: cannot start a thread\n", stderr);
    finish(STATUS_FAILED);
  }
  for (;;) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    flush_output();
  }
}
