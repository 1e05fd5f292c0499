/* ---- Whole files ---- */

static _Noreturn void file_failed(Place at, const char *verb, Ref path) {
  const char *cause = strerror(errno);
  FILE *report = begin_failure(at);
  fprintf(report, "cannot %s ", verb);
  put_string(report, path);
  fprintf(report, " (%s)", cause);
  end_failure(report);
}

/* `verb` is read or write. */
static FILE *open_file(Place at, const char *verb, Ref path) {
  char *name;
  size_t size;
  FILE *encoder = open_memstream(&name, &size);
  if (!encoder) out_of_memory(at);
  put_string(encoder, path);
  if (fclose(encoder) != 0) out_of_memory(at);
  if (strlen(name) != size) failure(at, "cannot %s Invalid file path", verb);
  FILE *file = fopen(name, *verb == 'r' ? "r" : "w");
  if (!file) file_failed(at, verb, path);
  free(name);
  return file;
}

static Ref read_file(Place at, Ref path) {
  FILE *file = open_file(at, "read", path);
  take_until(at, file, "");
  if (ferror(file)) file_failed(at, "read", path);
  fclose(file);
  return safepoint(at, from_utf8(at, taken.bytes, taken.count));
}

static void write_file(Place at, Ref path, Ref text) {
  FILE *file = open_file(at, "write", path);
  put_string(file, text);
  if (ferror(file) || fclose(file) != 0) file_failed(at, "write", path);
}
