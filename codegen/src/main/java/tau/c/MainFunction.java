package tau.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.runtime.Entry;
import tau.typed.Variable;
import tau.types.Kind;
import tau.util.Lists;

/** What Driver is to the JVM: reads the arguments, initialises the globals and calls the entry. */
final class MainFunction {
  private final CWriter code = new CWriter();
  private final CLinkage linkage;
  private final CoreFunction entry;

  private MainFunction(CLinkage linkage, CoreFunction entry) {
    this.linkage = linkage;
    this.entry = entry;
  }

  /** Gives {@code run_program}, which the library calls on its large stack. */
  static String runner(CoreProgram program, String entryName, CLinkage linkage) {
    CoreFunction entry =
        exported(program, entryName + Entry.ADAPTER_SUFFIX)
            .or(() -> exported(program, entryName))
            .orElseThrow();
    return new MainFunction(linkage, entry).runner(program, entryName);
  }

  static String main(boolean hasHeap) {
    return "int main(int argc, char **argv) {\n"
        + (hasHeap ? "  start_heap();\n" : "")
        + "  start((CommandLine){\"\", argc - 1, argv});\n}\n";
  }

  private static Optional<CoreFunction> exported(CoreProgram program, String name) {
    return program.functions().stream()
        .filter(each -> each.role() == CoreFunction.Role.EXPORTED)
        .filter(each -> each.symbol().name().equals(name))
        .findFirst();
  }

  private String runner(CoreProgram program, String entryName) {
    int site = linkage.sites().count();
    linkage.sites().add(1, new Sites.SiteRow(0, Optional.empty()));
    code.line("enum { FRAME = 1 };");
    List<String> arguments = readArguments(entryName, "AT(" + site + ")");
    String frame = "CALL(" + site + ")";
    for (CoreFunction function : program.functions()) {
      if (function.role() == CoreFunction.Role.INITIALISER) {
        code.line(CSyntax.call(linkage.function(function.symbol()), frame, List.of()) + ";");
      }
    }
    String call = CSyntax.call(linkage.function(entry.symbol()), frame, arguments);
    CType result = CType.of(entry.result());
    code.line((result == CType.UNIT ? call : CPrimitives.print(result, call)) + ";");
    return "static void run_program(Slot *fp, CommandLine line) {\n" + code + "}\n\n";
  }

  /**
   * A wrong word is reported before anything runs. Strings are made last, as nothing roots them.
   */
  private List<String> readArguments(String entryName, String place) {
    List<Variable> params = entry.params();
    if (params.size() == 1 && params.get(0).type().kind() == Kind.ARRAY) {
      return List.of("all_arguments(" + place + ", line)");
    }
    String types = Lists.join(", ", params, param -> param.type().toString());
    code.line("line.signature = " + CSyntax.utf8(entryName + "(" + types + ")") + ";");
    code.line("expect_arguments(line, " + params.size() + ");");
    List<String> arguments = new ArrayList<>();
    for (Variable param : params) {
      int number = arguments.size() + 1;
      CType type = CType.of(param.type());
      if (type == CType.REF) {
        arguments.add("string_argument(" + place + ", line, " + number + ")");
      } else {
        String reader = type.name().toLowerCase(Locale.ROOT) + "_argument";
        code.line(type + " a" + number + " = " + reader + "(line, " + number + ");");
        arguments.add("a" + number);
      }
    }
    return arguments;
  }
}
