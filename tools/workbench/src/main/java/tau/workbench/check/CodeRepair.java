package tau.workbench.check;

/**
 * One way to mend a faulty instruction.
 *
 * @param hint empty where the message has a hint that says it already
 */
record CodeRepair(String hint, Patch patch, Nature nature) {
  enum Nature {
    /** Right only if it suits what follows. */
    GUESS,
    /** Keeps the value, so it is right even if later lines must then change too. */
    WIDENING,
    /** Loses part of the value, so it is never made for the sake of another repair. */
    NARROWING
  }

  static CodeRepair of(String hint, Patch patch) {
    return new CodeRepair(hint, patch, Nature.GUESS);
  }
}
