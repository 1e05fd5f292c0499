package tau.workbench.check;

import tau.jasmin.code.MethodDef;

/**
 * One way to mend a faulty instruction.
 *
 * @param hint empty where the message has a hint that says it already
 * @param method the method with the repair made
 */
record CodeRepair(String hint, MethodDef method, Nature nature) {
  enum Nature {
    /** Right only if it suits what follows. */
    GUESS,
    /** Keeps the value, so it is right even if later lines must then change too. */
    WIDENING,
    /** Loses part of the value, so it is never made for the sake of another repair. */
    NARROWING
  }

  static CodeRepair of(String hint, Patch patch) {
    return new CodeRepair(hint, patch.method(), Nature.GUESS);
  }
}
