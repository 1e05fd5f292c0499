package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.CodeLayout;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.Flow;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.ClassMetadata;
import tau.workbench.read.StackMapFrame;
import tau.workbench.read.TextEdits;

/**
 * Checks the {@code .stack} frames of a method as the JVM's type checker would (section 4.10.1)
 * after classic Jasmin. Our own assembler does not rely on them, so a fault is a warning.
 */
final class StackMapRules {
  /** The most locals that a compressed frame can add or drop. */
  private static final int MAX_CHANGE = 3;

  private static final String REMOVE = "remove the `.bytecode` line, and no frames are needed";
  private static final String CORRECT = "correct it, or " + REMOVE;

  private final CheckContext context;
  private final MethodDef method;
  private final MethodPaths inferred;
  private final Flow flow;
  private final NavigableMap<Integer, StackMapFrame> written = new TreeMap<>();

  private StackMapRules(CheckContext context, MethodDef method) {
    this.context = context;
    this.method = method;
    this.inferred = new MethodPaths(context, method);
    this.flow = inferred.frames().flow();
  }

  static void check(CheckContext context, MethodDef method, ClassMetadata metadata) {
    if (metadata.frames().isEmpty() && method.code().jumps()) {
      String version = metadata.version().span().text();
      String message = "this method jumps, so with `" + version + "` the JVM demands stack maps";
      context.report(
          Diagnostic.errorElsewhere(method.span(), message)
              .hint("remove the `.bytecode` line; Jasmin does not work them out")
              .fix(TextEdits.replace(metadata.version().span(), "")));
    } else if (!Lists.any(context.faults(), Diagnostic::isError)) {
      try {
        new StackMapRules(context, method).check(metadata.frames());
      } catch (Rejection first) {
        first.diagnostics().forEach(context::report);
      }
    }
  }

  private static Rejection fault(Span span, String message, String hint) {
    return Diagnostic.warning(span, message)
        .note("After classic Jasmin, the JVM refuses the class.")
        .hint(hint)
        .rejection();
  }

  private void check(List<StackMapFrame> frames) {
    for (StackMapFrame frame : frames) {
      if (frame.span().startsIn(method.span().to(method.code().end()))
          && written.put(place(frame.offset(), frame.span()), frame) != null) {
        throw fault(frame.span(), "this is a second frame for one instruction", "remove it");
      }
    }
    checkPresent();
    try {
      checkTypes(frames(true));
    } catch (Rejection afterClassic) {
      checkTypes(frames(false));
      throw fault(
          written.firstEntry().getValue().span(),
          "classic Jasmin adds the locals of this first frame to the method's arguments",
          "list here only the locals that come after the arguments; or " + REMOVE);
    }
  }

  /** The index of the instruction at a label, at a byte offset, or else after a directive. */
  private int place(@Nullable String offset, Span directive) {
    CodeLayout layout = CodeLayout.shortest(method.code().statements());
    int label = offset == null ? -1 : flow.at(offset);
    for (int i = Math.max(label, 0); i < method.code().statements().size(); i++) {
      Instruction instruction = inferred.instruction(i);
      if (instruction != null
          && (offset == null
              ? instruction.span().start() > directive.start()
              : label >= 0 || offset.equals(Integer.toString(layout.offset(i))))) {
        return i;
      }
    }
    throw fault(directive, "this frame names a place where no instruction starts", "use a label");
  }

  /** A frame is needed wherever control can arrive other than from the line above. */
  private void checkPresent() {
    int count = method.code().statements().size();
    Set<Integer> needed = new TreeSet<>();
    flow.handlers().forEach(handler -> needed.add(handler.target()));
    for (int i = 0; i < count; i++) {
      Instruction instruction = inferred.instruction(i);
      if (instruction != null && instruction.opcode().isJsr()) {
        throw fault(instruction.span(), "`jsr` is not allowed from version 51 on", REMOVE);
      }
      needed.addAll(flow.continues(i) ? List.of() : List.of(i + 1));
      needed.addAll(flow.jumps(i));
    }
    for (int start : needed) {
      int index = flow.instructionFrom(start);
      if (index < count && !written.containsKey(index)) {
        throw fault(
            inferred.span(index),
            "this instruction needs a `.stack` frame",
            "add one, or " + REMOVE);
      }
    }
  }

  /**
   * Classic Jasmin writes a frame as a change to the one before it. It takes the one before the
   * first to be empty, whereas to the JVM that holds the arguments.
   */
  private Map<Integer, FrameState> frames(boolean afterClassic) {
    Map<Integer, FrameState> frames = new TreeMap<>();
    List<StackMapFrame.Entry> previous = List.of();
    List<Value> locals = arguments();
    for (Map.Entry<Integer, StackMapFrame> each : written.entrySet()) {
      StackMapFrame frame = each.getValue();
      int shared = Math.min(previous.size(), frame.locals().size());
      int change = frame.locals().size() - previous.size();
      boolean compressed =
          afterClassic
              && previous.subList(0, shared).equals(frame.locals().subList(0, shared))
              && (frame.stack().isEmpty()
                  ? Math.abs(change) <= MAX_CHANGE
                  : frame.stack().size() == 1 && change == 0);
      List<Value> declared = values(frame.locals(), each.getKey(), frame);
      locals =
          new ArrayList<>(locals.subList(0, compressed ? locals.size() + Math.min(change, 0) : 0));
      locals.addAll(declared.subList(compressed ? shared : 0, declared.size()));
      if (locals.stream().mapToInt(Value::slots).sum() > method.code().locals().slots()) {
        throw fault(frame.span(), "this frame has more locals than `.limit locals`", REMOVE);
      }
      frames.put(each.getKey(), FrameState.of(locals, values(frame.stack(), each.getKey(), frame)));
      previous = frame.locals();
    }
    return frames;
  }

  private List<Value> arguments() {
    FrameState entry = FrameState.atEntry(context.name(), method);
    return IntStream.range(0, method.argumentSlots())
        .mapToObj(entry.locals()::get)
        .filter(Objects::nonNull)
        .toList();
  }

  private List<Value> values(List<StackMapFrame.Entry> entries, int index, StackMapFrame frame) {
    return Lists.map(entries, entry -> value(entry, index, frame));
  }

  private Value value(StackMapFrame.Entry entry, int index, StackMapFrame frame) {
    return switch (entry.kind()) {
      case "Top" -> Value.of(Kind.UNUSABLE, index);
      case "Null" -> Value.of(Kind.NULL, index);
      case "Long" -> Value.of("J", index);
      case "Object" -> Value.of(Descriptors.ofClass(entry.argument()), index);
      case "UninitializedThis" ->
          new Value(Kind.UNCONSTRUCTED, Descriptors.ofClass(context.name()), Value.ENTRY, index);
      case "Uninitialized" -> {
        int site = place(entry.argument(), frame.span());
        Instruction made = requireNonNull(inferred.instruction(site));
        if (made.opcode() != Opcode.NEW) {
          throw fault(frame.span(), "`Uninitialized` must name the place of a `new`", REMOVE);
        }
        yield new Value(Kind.UNCONSTRUCTED, made.gives(), site, index);
      }
      default -> Value.of(entry.kind().substring(0, 1), index);
    };
  }

  /** Each frame must hold for all that arrives at it, and be enough for the code after it. */
  private void checkTypes(Map<Integer, FrameState> frames) {
    MethodPaths paths = new MethodPaths(context, method, frames);
    for (Map.Entry<Integer, FrameState> each : frames.entrySet()) {
      int index = each.getKey();
      FrameState arriving =
          index == 0
              ? FrameState.atEntry(context.name(), method)
              : flow.continues(index - 1) ? paths.frames().after(index - 1) : null;
      if (arriving != null) {
        checkArrival(arriving, each.getValue(), requireNonNull(written.get(index)).span());
      }
    }
    for (int index : Repairs.faults(context, paths)) {
      Map.Entry<Integer, StackMapFrame> above = written.floorEntry(index);
      throw fault(
          above == null ? paths.span(index) : above.getValue().span(),
          "this frame does not declare the types that line " + paths.span(index).line() + " needs",
          CORRECT);
    }
  }

  private void checkArrival(FrameState arriving, FrameState declared, Span span) {
    List<Value> stack = arriving.stack().values();
    List<Value> wanted = declared.stack().values();
    if (stack.size() != wanted.size()
        || IntStream.range(0, stack.size()).anyMatch(i -> !fits(stack.get(i), wanted.get(i)))) {
      String declares = "this frame declares the stack " + declared.stack().inWords();
      throw fault(
          span, declares + ", but the code arrives with " + arriving.stack().inWords(), CORRECT);
    }
    for (int slot = 0; slot < method.code().locals().slots(); slot++) {
      Value value = declared.locals().get(slot);
      if (value != null && !fits(arriving.locals().get(slot), value)) {
        String declares = "this frame declares " + CodePhrases.value(value) + " in local " + slot;
        throw fault(span, declares + ", but not every path brings one", CORRECT);
      }
    }
  }

  private boolean fits(@Nullable Value value, Value declared) {
    if (value == null || declared.kind() != Kind.REFERENCE) {
      return declared.kind() == Kind.UNUSABLE || (value != null && value.isLike(declared));
    }
    return value.kind() == Kind.NULL
        || (value.kind() == Kind.REFERENCE
            && context.subtyping().isAssignable(value.type(), declared.type()));
  }
}
