package tau.driver.lab;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import tau.codegen.Assembly;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.grader.judge.Compiler;
import tau.grader.judge.Desk;
import tau.grader.process.ProcessOutcome;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.parser.Parser;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.syntax.Name;
import tau.syntax.Param;
import tau.syntax.Rewriter;
import tau.syntax.SourcePrinter;

/**
 * Mistakes that students make, each planted in the reference compiler by editing the source that it
 * reads or the Jasmin that it prints, or by dropping an error.
 */
enum StudentBug implements Compiler {
  SWAPPED_OPERANDS(1) {
    @Override
    String after(String jasmin) {
      return jasmin.replaceAll("\\bi(sub|div|rem)\\b", "swap\n$0");
    }
  },
  SHORT_CONSTANTS(1) {
    @Override
    String after(String jasmin) {
      return Pattern.compile("\\bldc (-?\\d+)\\b")
          .matcher(jasmin)
          .replaceAll(ldc -> "sipush " + (short) Integer.parseInt(ldc.group(1)));
    }
  },
  FIXED_STACK_LIMIT(1) {
    @Override
    String after(String jasmin) {
      return jasmin.replace(ROOMY_STACK, ".limit stack 4");
    }
  },
  LEAKED_SCOPE(2) {
    @Override
    Rewriter before() {
      return new SharedSlots();
    }
  },
  REUSED_LABEL(2) {
    @Override
    String after(String jasmin) {
      return jasmin.replaceAll("\\b(Else|End)\\d+\\b", "$1");
    }
  },
  MISSING_I2D(4) {
    @Override
    String after(String jasmin) {
      return jasmin.replaceAll("\\bi2d\\b", "");
    }
  },
  WRONG_NEGATION(4) {
    @Override
    String after(String jasmin) {
      return jasmin.replace("if_icmpge", "if_icmpgt");
    }
  },
  NAN_IS_LESS(4) {
    @Override
    String after(String jasmin) {
      return jasmin.replace("dcmpg", "dcmpl");
    }
  },
  MISSING_POP(5) {
    @Override
    String after(String jasmin) {
      return jasmin.replaceAll("(?m)^\\h*pop2?$", "");
    }
  },
  EAGER_AND(5) {
    @Override
    Rewriter before() {
      return new EagerAnd();
    }
  },
  ALLOWS_NARROWING(4) {
    @Override
    boolean overlooks(String error) {
      return error.matches(".* Int\\b.*, but this is (Long|Double)");
    }
  },
  ASSIGNS_TO_VAL(5) {
    @Override
    boolean overlooks(String error) {
      return error.endsWith("cannot be assigned");
    }
  };

  /** What students write. An exact limit would catch a missing {@code pop} too easily. */
  private static final String ROOMY_STACK = ".limit stack 200";

  /** The first lab in which the mistake can be made. */
  final int lab;

  StudentBug(int lab) {
    this.lab = lab;
  }

  Rewriter before() {
    return new Rewriter() {};
  }

  String after(String jasmin) {
    return jasmin;
  }

  boolean overlooks(String error) {
    return false;
  }

  @Override
  public ProcessOutcome compile(Path file, Desk desk) {
    Source source = SourceFiles.read(file.toString());
    try {
      new Pipeline(source, FileHost.DEFAULT, Settings.DEFAULT).typed();
    } catch (Rejection rejection) {
      boolean accepted = overlooks(rejection.diagnostics().get(0).message());
      return ProcessOutcome.exited(accepted ? 0 : 1, "", rejection.getMessage());
    }
    Source edited =
        Source.of(source.name(), SourcePrinter.print(before().rewrite(Parser.parse(source))));
    String jasmin =
        Assembly.bare(new Pipeline(edited, FileHost.DEFAULT, Settings.DEFAULT).classes()).text();
    return ProcessOutcome.exited(
        0, after(jasmin.replaceAll("\\.limit stack \\d+", ROOMY_STACK)), "");
  }

  private static Exp.Var use(String name) {
    return new Exp.Var(Span.NONE, new Name(Span.NONE, name));
  }

  private static Item variable(String name, Exp value) {
    Param binding = new Param(new tau.syntax.Pattern.Var(Span.NONE, use(name).name()), null);
    return new Decl.Val(Span.NONE, true, binding, value);
  }

  private static Exp block(Item... items) {
    return new Exp.Block(Span.NONE, List.of(items));
  }

  /** Computes both operands of {@code &&} first. */
  private static final class EagerAnd extends Rewriter {
    @Override
    public Exp visit(Exp.Binary node) {
      if (!node.operator().text().equals("&&")) {
        return super.visit(node);
      }
      return block(
          variable("left'", rewrite(node.left())),
          variable("right'", rewrite(node.right())),
          new Exp.Binary(Span.NONE, use("left'"), node.operator(), use("right'")));
    }
  }

  /** A {@code let} that hides another variable overwrites it. */
  private static final class SharedSlots extends Rewriter {
    private final Deque<String> scope = new ArrayDeque<>();

    @Override
    public Decl rewrite(Decl declaration) {
      Decl.Fun fun = (Decl.Fun) declaration;
      Decl.Clause only = fun.clauses().get(0);
      String parameter = only.params().get(0).pattern().span().text();
      Exp body = bind(parameter, use(parameter), only.body());
      Decl.Clause clause = new Decl.Clause(only.span(), only.params(), only.result(), body);
      return new Decl.Fun(fun.span(), fun.name(), List.of(clause));
    }

    @Override
    public Exp visit(Exp.Let node) {
      String name = node.binding().pattern().span().text();
      Exp value = rewrite(node.value());
      return scope.contains(name)
          ? block(new Exp.Assign(Span.NONE, use(name).name(), value), rewrite(node.body()))
          : bind(name, value, node.body());
    }

    private Exp bind(String name, Exp value, Exp body) {
      scope.push(name);
      Exp inner = rewrite(body);
      scope.pop();
      return block(variable(name, value), inner);
    }
  }
}
