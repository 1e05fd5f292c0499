package tau.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.syntax.Decl.Fixity;
import tau.util.Lists;

/** The operators that a program may use, with the level and associativity of each infix one. */
public final class OperatorTable {
  public static final OperatorTable BUILT_IN = builtIn();

  /** A higher level binds tighter. */
  public record Infix(int level, Fixity fixity) {}

  private final Map<String, Infix> infixes = new HashMap<>();
  private final Set<String> prefixes = new HashSet<>();

  private OperatorTable() {}

  private static OperatorTable builtIn() {
    OperatorTable table = new OperatorTable();
    for (BuiltInOperator operator : BuiltInOperator.values()) {
      table.add(operator.level, operator.fixity, operator.spelling);
    }
    return table;
  }

  private void add(int level, Fixity fixity, String symbol) {
    if (fixity == Fixity.PREFIX) {
      prefixes.add(symbol);
    } else {
      infixes.put(symbol, new Infix(level, fixity));
    }
  }

  /** This table and the operators among some declarations, which replace earlier ones. */
  public OperatorTable with(List<? extends Decl> declarations) {
    OperatorTable table = new OperatorTable();
    table.infixes.putAll(infixes);
    table.prefixes.addAll(prefixes);
    for (Decl.Operator operator : Lists.only(Decl.Operator.class, declarations)) {
      table.add(operator.level(), operator.fixity(), operator.symbol().text());
    }
    return table;
  }

  public Optional<Infix> infix(String symbol) {
    return Optional.ofNullable(infixes.get(symbol));
  }

  public boolean isPrefix(String symbol) {
    return prefixes.contains(symbol);
  }
}
