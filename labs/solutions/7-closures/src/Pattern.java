import java.util.List;

/** The syntax of a pattern: a literal, or a name. */
sealed interface Pattern permits Exp.Literal, Pattern.Name {
  int line();

  /** A constructor if one has this name, and else {@code _} or a new variable. */
  record Name(int line, String name, List<Pattern> fields) implements Pattern {}
}
