package tau.typed;

import java.util.List;
import tau.runtime.Arguments;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.types.Defaults;
import tau.types.Kind;
import tau.types.Substitution;
import tau.types.Type;
import tau.types.TypeVariable;
import tau.util.Lists;

/** The function at which a program starts, with its type variables taken as undecided. */
public record EntryPoint(Function function, Type type) {
  private static final Type WORDS = Type.list(Type.STRING);

  /** An undecided item type in a lone list parameter is String. */
  public static EntryPoint of(Function function) {
    Substitution undecided = new Defaults();
    for (TypeVariable item : Substitution.variablesOf(function.type())) {
      if (item.canBe(Type.STRING) && takesOnly(function, Type.list(item))) {
        undecided.put(item, Type.STRING);
      }
    }
    return new EntryPoint(function, undecided.apply(function.type()));
  }

  private static boolean takesOnly(Function function, Type type) {
    return new Substitution().apply(function.type()).params().equals(List.of(type));
  }

  /** The entry of a program that is about to run; a Rejection if no command line can start it. */
  public static EntryPoint require(TypedProgram program) {
    if (program.entry().isEmpty()) {
      throw Diagnostic.error(Span.wholeFile(program.mainFile().name()), "there is nothing to run")
          .hint("a program starts at its `main`, else its `f`, else its only function")
          .rejection();
    }
    EntryPoint entry = of(program.entry().get());
    if (!entry.isRunnable()) {
      throw Diagnostic.error(entry.function.symbol().span(), entry.whyNotRunnable())
          .hint("an entry takes numbers, Bools and Strings, or one List(String) for all arguments")
          .rejection();
    }
    return entry;
  }

  public String name() {
    return function.symbol().name();
  }

  /** Whether its one parameter is the list of all the arguments. */
  public boolean takesAllWords() {
    return type.params().equals(List.of(WORDS));
  }

  public boolean isRunnable() {
    return takesAllWords()
        || Lists.all(type.params(), param -> param.kind().isScalar() && param.kind() != Kind.CHAR);
  }

  public String whyNotRunnable() {
    return "the entry `" + name() + "` is " + type + ", which a command line cannot call";
  }

  /** A value for each parameter; the words themselves, as one array, if it takes them all. */
  public Object[] arguments(String[] words) {
    return takesAllWords()
        ? new Object[] {words}
        : Arguments.read(
            name(),
            Lists.map(type.params(), param -> Arguments.typeNamed(param.toString())),
            words);
  }
}
