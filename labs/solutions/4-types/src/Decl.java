import java.util.List;
import java.util.Optional;

/** The syntax of a declaration. */
sealed interface Decl {
  int line();

  String name();

  /** {@code fun name(params): result = body} */
  record Fun(int line, String name, List<Param> params, Optional<TypeExp> result, Exp body)
      implements Decl {}

  /** The {@code param = value} of a {@code let}. */
  record Val(Param param, Exp value) implements Decl {
    public int line() { return param.line(); }
    public String name() { return param.name(); }
  }
}
