/* ---- Arithmetic, as on the JVM ----

   In C, signed overflow is undefined but unsigned arithmetic wraps. These cost no instruction. */

static inline Int add_int(Int a, Int b) { return (Int)((uint32_t)a + (uint32_t)b); }

static inline Int subtract_int(Int a, Int b) { return (Int)((uint32_t)a - (uint32_t)b); }

static inline Int multiply_int(Int a, Int b) { return (Int)((uint32_t)a * (uint32_t)b); }

static inline Int negate_int(Int a) { return (Int)(0 - (uint32_t)a); }

static inline Int abs_int(Int a) { return a < 0 ? negate_int(a) : a; }

/* The least Int over -1 does not fit, and the processor would trap. */
static inline Int divide_int(Place at, Int a, Int b) {
  if (b == 0) failure(at, "division by zero");
  return b == -1 ? negate_int(a) : a / b;
}

static inline Int remainder_int(Place at, Int a, Int b) {
  if (b == 0) failure(at, "division by zero");
  return b == -1 ? 0 : a % b;
}

/* C leaves the cast undefined where the value does not fit. */
static inline Int double_to_int(Double x) {
  return isnan(x) ? 0 : x >= 0x1p31 ? INT32_MAX : x <= -0x1p31 ? INT32_MIN : (Int)x;
}

static inline Long add_long(Long a, Long b) { return (Long)((uint64_t)a + (uint64_t)b); }

static inline Long subtract_long(Long a, Long b) { return (Long)((uint64_t)a - (uint64_t)b); }

static inline Long multiply_long(Long a, Long b) { return (Long)((uint64_t)a * (uint64_t)b); }

static inline Long negate_long(Long a) { return (Long)(0 - (uint64_t)a); }

static inline Long abs_long(Long a) { return a < 0 ? negate_long(a) : a; }

/* The least Long over -1 does not fit, and the processor would trap. */
static inline Long divide_long(Place at, Long a, Long b) {
  if (b == 0) failure(at, "division by zero");
  return b == -1 ? negate_long(a) : a / b;
}

static inline Long remainder_long(Place at, Long a, Long b) {
  if (b == 0) failure(at, "division by zero");
  return b == -1 ? 0 : a % b;
}

/* C leaves the cast undefined where the value does not fit. */
static inline Long double_to_long(Double x) {
  return isnan(x) ? 0 : x >= 0x1p63 ? INT64_MAX : x <= -0x1p63 ? INT64_MIN : (Long)x;
}

static inline Int compare_integers(Long a, Long b) { return (a > b) - (a < b); }

/* C gives 1 for a power of 1 whatever the exponent; Java does not. */
static inline Double power(Double base, Double exponent) {
  return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}
