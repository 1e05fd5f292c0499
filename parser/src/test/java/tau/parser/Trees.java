package tau.parser;

import static org.junit.Assert.assertThrows;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import tau.runtime.DeepStack;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Outline;
import tau.syntax.SourceFile;

/** Short ways for tests to parse a text and to look at the result. */
final class Trees {
  static final String EVERY_RULE = "parser/src/test/resources/tau/parser/every-rule.tau";

  private Trees() {}

  static SourceFile parse(String text) {
    return Parser.parse(Source.of("t.tau", text));
  }

  /** The value of the last declaration, which must be a {@code val}. */
  static Exp lastValue(SourceFile file) {
    return ((Decl.Val) file.declarations().get(file.declarations().size() - 1)).value();
  }

  /** A tree on one line, as in {@code Add(1, Mul(x, 2))}. */
  static String shape(Outline node) {
    if (node.children().isEmpty()) {
      return node.detail().isEmpty() ? node.label() : node.detail();
    }
    return (node.detail().isEmpty() ? node.label() : node.detail())
        + node.children().stream().map(Trees::shape).collect(Collectors.joining(", ", "(", ")"));
  }

  /** The place and the message of each error. */
  static List<String> errors(Runnable parsing) {
    List<Diagnostic> errors = assertThrows(Rejection.class, parsing::run).diagnostics();
    return errors.stream().map(error -> error.span() + ": " + error.message()).toList();
  }

  static <T> T onDeepStack(Callable<T> task) {
    try {
      return DeepStack.call(DeepStack.FOR_COMPILER, task);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Rejection rejection ? rejection : new IllegalStateException(e);
    }
  }
}
