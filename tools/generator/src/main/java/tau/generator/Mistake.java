package tau.generator;

/** The one error in a program, as the toolkit's own compiler reports it. */
public record Mistake(int line, String message) {}
