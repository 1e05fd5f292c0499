/* ---- Arrays ---- */

static size_t array_words(size_t count, size_t item_size) {
  return WORDS(sizeof(Array) + count * item_size);
}

static bool has_room(size_t words) {
  return (size_t)(heap_next - heap_start) + words * sizeof(Ref) <= half_size;
}

/* The items are left for the caller to fill. */
static Ref allocate_array(Place at, size_t count, size_t item_size) {
  size_t words = array_words(count, item_size);
  if (count > INT32_MAX || !has_room(words)) out_of_memory(at);
  Array *array = allocate(words);
  *array = (Array){{(uint32_t)words, 0, 0}, (long long)count};
  return &array->header;
}

static Ref new_array(Place at, Int count, size_t item_size, bool of_refs) {
  if (count < 0) failure(at, "an array cannot have %d items", count);
  if (!has_room(array_words((size_t)count, item_size))) collect(at, NULL);
  Ref array = allocate_array(at, (size_t)count, item_size);
  if (of_refs) {
    array->first_ref = WORDS(sizeof(Array));
    for (Int i = 0; i < count; i++) ((Ref *)items(array))[i] = NULL;
  }
  return safepoint(at, array);
}

static _Noreturn void out_of_range(Place at, Int index, Int count) {
  failure(at, "index %d is out of range for length %d", index, count);
}

/* As an unsigned number, a negative index is too large, so one comparison does. */
static inline void *item_address(Place at, Ref array, Int index, size_t item_size) {
  if ((uint32_t)index >= (uint32_t)length(array)) out_of_range(at, index, length(array));
  return (char *)items(array) + (uint32_t)index * item_size;
}

#define ITEM(Type, at, array, index) (*(Type *)item_address(at, array, index, sizeof(Type)))
