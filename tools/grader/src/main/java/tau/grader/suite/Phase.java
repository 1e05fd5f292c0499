package tau.grader.suite;

/** How far the student's command takes a program. */
public enum Phase {
  /** It accepts the program, or rejects it for its syntax. */
  PARSE,
  /** It accepts the program, or rejects it for any mistake. */
  CHECK,
  /** It runs the program itself. */
  INTERPRET,
  /** It gives Jasmin or class files, which the grader runs. */
  COMPILE
}
