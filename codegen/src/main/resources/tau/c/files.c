/* ---- Whole files ---- */

/* `verb` is read or write. */
static _Noreturn void file_failed(Place at, const char *verb, const char *name, const char *cause) {
  failure(at, "cannot %s %s (%s)", verb, name, cause);
}

static char *file_name(Place at, const char *verb, Ref path) {
  char *name;
  size_t size;
  FILE *encoder = open_memstream(&name, &size);
  if (!encoder) out_of_memory(at);
  put_string(encoder, path);
  if (fclose(encoder) != 0) out_of_memory(at);
  if (strlen(name) != size) failure(at, "cannot %s Invalid file path", verb);
  return name;
}

static Ref read_file(Place at, Ref path) {
  char *name = file_name(at, "read", path);
  FILE *file = fopen(name, "r");
  if (!file) file_failed(at, "read", name, strerror(errno));
  skip_byte_order_mark(file);
  take_until(at, file, "");
  if (ferror(file)) file_failed(at, "read", name, strerror(errno));
  if (!is_utf8(taken.bytes, taken.count)) file_failed(at, "read", name, "it is not UTF-8 text");
  fclose(file);
  free(name);
  return safepoint(at, from_utf8(at, taken.bytes, taken.count));
}

/* Writes the text and closes the file. Gives whether that worked. */
static bool fill_file(FILE *file, Ref text) {
  if (!file) return false;
  put_string(file, text);
  bool failed = ferror(file);
  return fclose(file) == 0 && !failed;
}

/* Opens a draft beside a file, with its permissions. A device, a pipe or a file that the shell has
   opened cannot be replaced by another file, and gets no draft. */
static FILE *open_draft(const char *name, char real[static PATH_MAX], char draft[static PATH_MAX + 16]) {
  struct stat old;
  if (!strncmp(name, "/dev/std", 8) || !strncmp(name, "/dev/fd/", 8)) return NULL;
  if (!realpath(name, real) || stat(real, &old) || !S_ISREG(old.st_mode) || access(real, W_OK)) return NULL;
  strcpy(draft, real);
  strcpy(strrchr(draft, '/'), "/.tauXXXXXX");
  int descriptor = mkstemp(draft);
  if (descriptor < 0) return NULL;
  fchmod(descriptor, old.st_mode & 0777);
  return fdopen(descriptor, "w");
}

/* A write that fails leaves the file as it was. */
static void write_file(Place at, Ref path, Ref text) {
  char *name = file_name(at, "write", path), real[PATH_MAX], draft[PATH_MAX + 16];
  struct stat ignored;
  bool is_new = lstat(name, &ignored) != 0;
  errno = 0;
  FILE *file = open_draft(name, real, draft);
  if (!file && (errno == ENOSPC || errno == EDQUOT)) file_failed(at, "write", name, strerror(errno));
  if (file ? !fill_file(file, text) || rename(draft, real) : !fill_file(fopen(name, "w"), text)) {
    const char *cause = strerror(errno);
    if (file || is_new) unlink(file ? draft : name);
    file_failed(at, "write", name, cause);
  }
  free(name);
}
