package tau.workbench.disassemble;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import tau.jasmin.build.ConstantLoads;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Comment;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.code.Statement.SlotName;
import tau.jasmin.print.Syntax;
import tau.source.Span;

/** Collects as statements the instructions that ASM reads from one method. */
final class CodeLifter extends MethodVisitor {
  /** The element types of newarray, in the order of their codes. */
  private static final String PRIMITIVES = "ZCFDBSIJ";

  private final MethodNode method;
  private final Set<String> inexpressible;
  private final List<Statement> statements = new ArrayList<>();
  private final List<Catch> catches = new ArrayList<>();
  private final Map<Label, String> labels = new HashMap<>();
  private final Map<Label, List<SlotName>> variables = new HashMap<>();

  /**
   * Adds to {@code inexpressible} a phrase for each kind of thing that Jasmin has no way to write.
   */
  CodeLifter(MethodNode method, Set<String> inexpressible) {
    super(Opcodes.ASM9);
    this.method = method;
    this.inexpressible = inexpressible;
  }

  Code lift() {
    numberLabels();
    for (LocalVariableNode variable :
        method.localVariables == null ? List.<LocalVariableNode>of() : method.localVariables) {
      variables
          .computeIfAbsent(variable.start.getLabel(), key -> new ArrayList<>())
          .add(new SlotName(variable.index, variable.name));
    }
    for (var block : method.tryCatchBlocks) {
      catches.add(
          new Catch(
              block.type, name(block.start), name(block.end), name(block.handler), Span.NONE));
    }
    method.instructions.accept(this);
    return new Code(
        new Limit(method.maxStack, Span.NONE),
        new Limit(method.maxLocals, Span.NONE),
        statements,
        catches,
        List.of(),
        Span.NONE);
  }

  private String name(LabelNode node) {
    return name(node.getLabel());
  }

  private String name(Label label) {

    return labels.getOrDefault(label, "");
  }

  /** Labels are numbered from the top, counting only those that something leads to. */
  private void numberLabels() {
    Set<LabelNode> used = new HashSet<>();
    method.tryCatchBlocks.forEach(
        block -> used.addAll(List.of(block.start, block.end, block.handler)));
    for (var node : method.instructions) {
      if (node instanceof JumpInsnNode jump) {
        used.add(jump.label);
      } else if (node instanceof TableSwitchInsnNode table) {
        used.addAll(table.labels);
        used.add(table.dflt);
      } else if (node instanceof LookupSwitchInsnNode lookup) {
        used.addAll(lookup.labels);
        used.add(lookup.dflt);
      }
    }
    for (var node : method.instructions) {
      if (node instanceof LabelNode label && used.contains(label)) {
        labels.put(label.getLabel(), "L" + (labels.size() + 1));
      }
    }
  }

  private void add(int opcode, Operand operand) {
    statements.add(new Instruction(Opcode.of(opcode), operand, Span.NONE));
  }

  @Override
  public void visitLabel(Label label) {
    if (labels.containsKey(label)) {
      statements.add(new Statement.Label(name(label), Span.NONE, null));
    }
    statements.addAll(variables.getOrDefault(label, List.of()));
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    statements.add(new Line(line));
  }

  @Override
  public void visitInsn(int opcode) {
    add(opcode, Opcode.of(opcode).implied());
  }

  @Override
  public void visitIntInsn(int opcode, int value) {
    add(
        opcode,
        opcode == Opcodes.NEWARRAY
            ? new Operand.NewArray("[" + PRIMITIVES.charAt(value - Opcodes.T_BOOLEAN), 1)
            : new Operand.Constant(value));
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    add(Opcode.of(opcode).forSlot(slot).code(), new Operand.Local(slot));
  }

  @Override
  public void visitIincInsn(int slot, int amount) {
    add(Opcodes.IINC, new Operand.Increment(slot, amount));
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    add(opcode, new Operand.ClassName(type));
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    add(Opcodes.MULTIANEWARRAY, new Operand.NewArray(descriptor, dimensions));
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    add(opcode, new Member(owner, name, descriptor));
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean ofInterface) {
    if (ofInterface && opcode != Opcodes.INVOKEINTERFACE) {
      inexpressible.add(Opcode.of(opcode).mnemonic() + " of an interface's method");
    }
    add(opcode, new Member(owner, name, descriptor));
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    inexpressible.add("invokedynamic");
    String given =
        Stream.of(arguments)
            .map(
                each ->
                    each instanceof String
                        ? Syntax.constant(each)
                        : each instanceof Handle handle ? handle.getName() : each.toString())
            .collect(Collectors.joining(", ", "(", ")"));
    statements.add(
        new Comment("linked by " + bootstrap.getOwner() + "/" + bootstrap.getName() + given));
    add(Opcodes.INVOKEDYNAMIC, new Member(bootstrap.getOwner(), name, descriptor));
  }

  @Override
  public void visitLdcInsn(Object value) {
    if (value instanceof Number || value instanceof String) {
      statements.addAll(ConstantLoads.push(value, Span.NONE));
    } else if (value instanceof Type type && type.getSort() != Type.METHOD) {
      add(Opcodes.LDC, new Operand.ClassName(type.getInternalName()));
    } else {
      inexpressible.add("a constant that is made at run time");
      String type =
          value instanceof ConstantDynamic made
              ? made.getDescriptor()
              : "Ljava/lang/invoke/Method" + (value instanceof Handle ? "Handle;" : "Type;");
      statements.add(new Comment("ldc " + value));
      add(Opcodes.INVOKEDYNAMIC, new Member("", "constant", "()" + type));
    }
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    add(opcode, new Operand.Target(name(label)));
  }

  @Override
  public void visitTableSwitchInsn(int low, int high, Label otherwise, Label... targets) {
    add(Opcodes.TABLESWITCH, cases(IntStream.rangeClosed(low, high), targets, otherwise));
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
    add(Opcodes.LOOKUPSWITCH, cases(IntStream.of(keys), targets, otherwise));
  }

  private Operand cases(IntStream keys, Label[] targets, Label otherwise) {
    return new Operand.Cases(
        keys.boxed().toList(), Stream.of(targets).map(this::name).toList(), name(otherwise));
  }
}
