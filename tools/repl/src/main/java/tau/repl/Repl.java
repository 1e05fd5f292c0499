package tau.repl;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tau.host.Messages;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Spelling;
import tau.syntax.Name;
import tau.syntax.Program;
import tau.util.Lists;

/** The loop: takes an entry or a colon command, prints the reply or the error, and goes on. */
public final class Repl {
  private static final List<String> COMMANDS =
      List.of(":type", ":tree", ":jasmin", ":load", ":reset", ":help", ":quit");

  private static final String HELP =
      """
      Enter an expression, or a declaration: fun, val, var, type, infixl, extern, import.
      An unfinished entry goes on on the next line. Ctrl-C ends an entry, and Ctrl-D the session.

        :type EXPRESSION    its type, without running it
        :tree ENTRY         its syntax tree
        :jasmin ENTRY       its code; for a function's name, that function's
        :load FILE          declare all that the file does
        :reset              forget everything
        :help               show this
        :quit               leave
      """;

  private final boolean calculator;
  private final ClassLoader classPath;
  private Session session;
  private final Set<String> loaded = new LinkedHashSet<>();
  private int entries;
  private boolean quit;

  public Repl(boolean calculator, ClassLoader classPath) {
    this.calculator = calculator;
    this.classPath = classPath;
    this.session = new Session(calculator, classPath);
  }

  /**
   * Gives the exit status. The launcher says whether standard input is a terminal, which Java
   * cannot tell.
   */
  public int converse(String name) throws IOException {
    if (Boolean.getBoolean("tau.keyboard")) {
      // A throwaway entry loads the compiler, so that the first real one is as quick as the rest.
      new Session(false, Repl.class.getClassLoader()).enter(Source.of("entry", "reverse([1])"));
      new Keyboard(this).run(name);
      return 0;
    }
    return new Pipe(this).run();
  }

  /** What the tab key offers. */
  List<String> words() {
    return Lists.concat(COMMANDS, session.names());
  }

  boolean hasQuit() {
    return quit;
  }

  boolean isUnfinished(String text) {
    return !text.strip().startsWith(":") && session.isUnfinished(Source.of("", text));
  }

  /**
   * An error is reported and ends only this entry; its status is the result. {@code exit} throws a
   * Stop.
   */
  int answer(String text) {
    try {
      enter(text);
      System.out.flush();
      return 0;
    } catch (Rejection rejection) {
      Messages.print(rejection.diagnostics());
      return Stop.REJECTED;
    } catch (Stop stop) {
      if (String.valueOf(stop.getMessage()).isEmpty()) {
        throw stop;
      }
      return stop.report();
    }
  }

  public void enter(String text) {
    String[] words = text.strip().split("\\s+", 2);
    if (words[0].startsWith(":")) {
      System.out.print(command(words[0], words.length > 1 ? words[1] : ""));
    } else if (isMeantAsCommand(text.strip())) {
      throw Stop.usage("a command starts with a colon: :help lists them, and :quit leaves");
    } else if (!text.isBlank()) {
      System.out.print(session.enter(source(text)));
    }
  }

  private boolean isMeantAsCommand(String text) {
    return text.equals("exit")
        || (COMMANDS.contains(":" + text) && !session.names().contains(text));
  }

  /** A command may be cut short, as in {@code :t}. */
  private String command(String word, String operand) {
    String command =
        COMMANDS.stream().filter(each -> each.startsWith(word)).findFirst().orElse(word);
    if (List.of(":type", ":tree", ":jasmin", ":load").contains(command) && operand.isEmpty()) {
      throw Stop.usage(command + " needs something after it; :help says what");
    }
    return switch (command) {
      case ":type" -> session.type(source(operand));
      case ":tree" -> session.tree(source(operand));
      case ":jasmin" -> session.jasmin(source(operand));
      case ":load" -> load(operand.replaceFirst("^\"(.*)\"$", "$1"));
      case ":reset" -> {
        session = new Session(calculator, classPath);
        loaded.clear();
        yield "";
      }
      case ":help" -> HELP;
      case ":quit" -> {
        quit = true;
        yield "";
      }
      default ->
          throw Stop.usage("there is no command " + word + Spelling.suggestion(word, COMMANDS));
    };
  }

  /** Values of a type that has changed fit nothing, so then the files go into a new session. */
  private String load(String file) {
    Program program = session.read(file);
    Optional<Name> changed = session.changedType(program);
    Session target = changed.isEmpty() ? session : new Session(calculator, classPath);
    if (changed.isPresent()) {
      for (String earlier : loaded) {
        Program other = target.read(earlier);
        if (!earlier.equals(file) && !isPartOf(program, other)) {
          target.load(other);
        }
      }
    }
    String reply = target.load(program);
    session = target;
    loaded.add(file);
    changed.ifPresent(type -> Messages.print(List.of(forgotten(type))));
    return reply;
  }

  private static boolean isPartOf(Program program, Program other) {
    String text = other.main().source().text();
    return Lists.any(program.files(), file -> file.source().text().equals(text));
  }

  private static Diagnostic forgotten(Name type) {
    String message = "the type `%s` has changed, so what was declared at the prompt is forgotten";
    return Diagnostic.warning(type.span(), message.formatted(type.text()));
  }

  private Source source(String text) {
    return Source.of("entry" + ++entries, text);
  }
}
