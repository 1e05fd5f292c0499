package tau.workbench.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.source.Span;

/** Makes a small random change to a method, of the kind that a faulty compiler would. */
final class Mutator {
  private static final List<Opcode> SIMPLE =
      Stream.of(Opcode.values())
          .filter(opcode -> opcode.form() == Form.NONE && opcode != Opcode.WIDE)
          .toList();

  private final Random random;
  private final List<Instruction> borrowed;

  /** Changes may bring in any of the instructions of {@code borrowed}. */
  Mutator(Random random, List<Instruction> borrowed) {
    this.random = random;
    this.borrowed = borrowed;
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  MethodDef mutate(MethodDef method) {
    Code code = method.code();
    return switch (random.nextInt(24)) {
      case 0 ->
          method.with(
              new Code(
                  nudge(code.stack()),
                  code.locals(),
                  code.statements(),
                  code.catches(),
                  List.of(),
                  code.end()));
      case 1 ->
          method.with(
              new Code(
                  code.stack(),
                  nudge(code.locals()),
                  code.statements(),
                  code.catches(),
                  List.of(),
                  code.end()));
      case 2 ->
          header(
              method,
              method.access()
                  ^ pick(
                      List.of(
                          Modifier.STATIC,
                          Modifier.FINAL,
                          Modifier.PRIVATE,
                          Modifier.ABSTRACT,
                          Modifier.SYNCHRONIZED)),
              method.descriptor());
      case 3 ->
          header(
              method,
              method.access(),
              method
                  .descriptor()
                  .replaceFirst(
                      "\\).*",
                      ")"
                          + pick(
                              List.of(
                                  "V",
                                  "I",
                                  "J",
                                  "[I",
                                  Descriptors.OBJECT,
                                  Descriptors.STRING,
                                  "Ljava/util/List;"))));
      case 4 -> withCatch(method);
      default -> method.with(code.with(change(code)));
    };
  }

  private Limit nudge(Limit limit) {
    return new Limit(Math.max(0, limit.slots() + random.nextInt(4) - 2), limit.span());
  }

  private static MethodDef header(MethodDef method, int access, String descriptor) {
    return new MethodDef(
        access, method.name(), descriptor, method.exceptions(), method.code(), "", method.span());
  }

  private MethodDef withCatch(MethodDef method) {
    Code code = method.code();
    List<Statement> statements = new ArrayList<>(code.statements());
    List<Catch> catches = new ArrayList<>(code.catches());
    String type =
        random.nextBoolean()
            ? null
            : pick(List.of("java/lang/Exception", "java/lang/Error", "java/lang/String"));
    String handler = label(statements);
    if (random.nextBoolean()) {
      handler = "H" + random.nextInt(Integer.MAX_VALUE);
      statements.addAll(
          List.of(
              new Label(handler, Span.NONE, null),
              simple(Opcode.POP),
              new Instruction(Opcode.GOTO, new Operand.Target(label(statements)), Span.NONE)));
    }
    catches.add(new Catch(type, label(statements), label(statements), handler, Span.NONE));
    return method.with(
        new Code(code.stack(), code.locals(), statements, catches, List.of(), code.end()));
  }

  private List<Statement> change(Code code) {
    List<Statement> statements = new ArrayList<>(code.statements());
    List<Integer> places =
        IntStream.range(0, statements.size())
            .filter(i -> statements.get(i) instanceof Instruction)
            .boxed()
            .toList();
    if (places.isEmpty()) {
      return statements;
    }
    int at = pick(places);
    Instruction old = (Instruction) statements.get(at);
    switch (random.nextInt(10)) {
      case 0 -> statements.remove(at);
      case 1 -> Collections.swap(statements, at, pick(places));
      case 2 -> statements.add(pick(places), statements.remove(at));
      case 3 ->
          statements.add(
              at, any(places.stream().map(i -> (Instruction) statements.get(i)).toList()));
      case 4 -> statements.set(at, any(List.of(old)));
      case 5 -> {
        Opcode jump = pick(List.of(Opcode.GOTO, Opcode.IFEQ, Opcode.IFNULL, Opcode.JSR));
        Instruction added = new Instruction(jump, new Operand.Target(label(statements)), Span.NONE);
        statements.addAll(
            at,
            jump.isConditional()
                ? List.of(simple(jump == Opcode.IFEQ ? Opcode.ICONST_0 : Opcode.ACONST_NULL), added)
                : List.of(added));
      }
      case 6 ->
          statements.addAll(
              at,
              List.of(
                  simple(
                      pick(List.of(Opcode.DUP, Opcode.DUP2, Opcode.ACONST_NULL, Opcode.LCONST_0))),
                  any(List.of(simple(Opcode.POP), simple(Opcode.POP2)))));
      default -> {
        Instruction altered = alter(old, code, statements);
        statements.set(statements.get(at).equals(old) ? at : at + 1, altered);
      }
    }
    return statements;
  }

  private Instruction any(List<Instruction> nearby) {
    return switch (random.nextInt(4)) {
      case 0 -> pick(borrowed);
      case 1 -> simple(pick(SIMPLE));
      case 2 -> simple(pick(SIMPLE.stream().filter(Opcode::isShuffle).toList()));
      default -> pick(nearby);
    };
  }

  /** The same instruction with another operand, or one much like it. */
  private Instruction alter(Instruction old, Code code, List<Statement> statements) {
    Opcode opcode = old.opcode();
    if (!old.targets().isEmpty()) {
      List<String> targets = new ArrayList<>(old.targets());
      targets.set(random.nextInt(targets.size()), label(statements));
      return old.withTargets(targets);
    } else if (old.operand() instanceof Operand.Local) {
      int slot = random.nextInt(code.locals().slots() + 1);
      return new Instruction(opcode.forSlot(slot), new Operand.Local(slot), Span.NONE);
    } else if (opcode.isCall() && random.nextBoolean()) {
      return new Instruction(
          Opcode.of(Opcode.INVOKEVIRTUAL.code() + random.nextInt(4)), old.operand(), Span.NONE);
    }
    for (int tries = 0; tries < 200; tries++) {
      Instruction other = pick(borrowed);
      if (!opcode.isShuffle()
          && !other.opcode().isShuffle()
          && other.opcode().form() == opcode.form()
          && other.takes().size() == old.takes().size()) {
        return other;
      }
    }
    return any(List.of(old));
  }

  /** An old label, or a new one put anywhere. */
  private String label(List<Statement> statements) {
    List<String> labels = Code.of(statements).labels().keySet().stream().sorted().toList();
    if (!labels.isEmpty() && random.nextBoolean()) {
      return pick(labels);
    }
    String name = "M" + random.nextInt(Integer.MAX_VALUE);
    statements.add(random.nextInt(statements.size() + 1), new Label(name, Span.NONE, null));
    return name;
  }

  private static Instruction simple(Opcode opcode) {
    return new Instruction(opcode, Span.NONE);
  }
}
