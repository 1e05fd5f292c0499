package tau.workbench.disassemble;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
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
import tau.jasmin.code.Statement.SlotName;
import tau.jasmin.print.Syntax;
import tau.source.Span;
import tau.util.Lists;

/** Turns the instructions that ASM has read from one method into statements. */
final class CodeLifter {
  /** The element types of newarray, in the order of their codes. */
  private static final String PRIMITIVES = "ZCFDBSIJ";

  private final MethodNode method;
  private final Set<String> inexpressible;
  private final List<Statement> statements = new ArrayList<>();
  private final Map<LabelNode, String> labels = new HashMap<>();

  /** Adds to {@code inexpressible} a phrase for each kind of thing that Jasmin cannot write. */
  CodeLifter(MethodNode method, Set<String> inexpressible) {
    this.method = method;
    this.inexpressible = inexpressible;
  }

  Code lift() {
    numberLabels();
    Map<LabelNode, List<SlotName>> variables = new HashMap<>();
    for (var variable :
        method.localVariables == null ? List.<LocalVariableNode>of() : method.localVariables) {
      variables
          .computeIfAbsent(variable.start, key -> new ArrayList<>())
          .add(new SlotName(variable.index, variable.name));
    }
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode label) {
        if (labels.containsKey(label)) {
          statements.add(new Statement.Label(name(label), Span.NONE, null));
        }
        statements.addAll(variables.getOrDefault(label, List.of()));
      } else if (node instanceof LineNumberNode line) {
        statements.add(new Statement.Line(line.line));
      } else if (node instanceof LdcInsnNode ldc) {
        addConstant(ldc.cst);
      } else if (node instanceof InvokeDynamicInsnNode call) {
        addCallSite(call);
      } else if (node instanceof VarInsnNode access) {
        add(Opcode.of(node.getOpcode()).forSlot(access.var), new Operand.Local(access.var));
      } else {
        add(Opcode.of(node.getOpcode()), operand(node));
      }
    }
    List<Catch> catches =
        Lists.map(
            method.tryCatchBlocks,
            it -> new Catch(it.type, name(it.start), name(it.end), name(it.handler), Span.NONE));
    Limit stack = new Limit(method.maxStack, Span.NONE);
    Limit locals = new Limit(method.maxLocals, Span.NONE);
    return new Code(stack, locals, statements, catches, List.of(), Span.NONE);
  }

  private String name(LabelNode label) {
    return labels.getOrDefault(label, "");
  }

  /** Labels are numbered from the top, counting only those that something leads to. */
  private void numberLabels() {
    Set<LabelNode> used = new HashSet<>();
    method.tryCatchBlocks.forEach(it -> used.addAll(List.of(it.start, it.end, it.handler)));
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
        labels.put(label, "L" + (labels.size() + 1));
      }
    }
  }

  private void add(Opcode opcode, Operand operand) {
    statements.add(new Instruction(opcode, operand, Span.NONE));
  }

  private Operand operand(AbstractInsnNode node) {
    Opcode opcode = Opcode.of(node.getOpcode());
    if (node instanceof IntInsnNode number) {
      return opcode == Opcode.NEWARRAY
          ? new Operand.NewArray("[" + PRIMITIVES.charAt(number.operand - Opcodes.T_BOOLEAN), 1)
          : new Operand.Constant(number.operand);
    } else if (node instanceof IincInsnNode increment) {
      return new Operand.Increment(increment.var, increment.incr);
    } else if (node instanceof TypeInsnNode type) {
      return new Operand.ClassName(type.desc);
    } else if (node instanceof MultiANewArrayInsnNode array) {
      return new Operand.NewArray(array.desc, array.dims);
    } else if (node instanceof FieldInsnNode field) {
      return new Member(field.owner, field.name, field.desc);
    } else if (node instanceof MethodInsnNode call) {
      if (call.itf && opcode != Opcode.INVOKEINTERFACE) {
        inexpressible.add(opcode.mnemonic() + " of an interface's method");
      }
      return new Member(call.owner, call.name, call.desc);
    } else if (node instanceof JumpInsnNode jump) {
      return new Operand.Target(name(jump.label));
    } else if (node instanceof TableSwitchInsnNode table) {
      List<Integer> keys = IntStream.rangeClosed(table.min, table.max).boxed().toList();
      return new Operand.Cases(keys, Lists.map(table.labels, this::name), name(table.dflt));
    } else if (node instanceof LookupSwitchInsnNode it) {
      return new Operand.Cases(it.keys, Lists.map(it.labels, this::name), name(it.dflt));
    }
    return opcode.implied();
  }

  private void addCallSite(InvokeDynamicInsnNode call) {
    inexpressible.add("invokedynamic");
    String linker = call.bsm.getOwner() + "/" + call.bsm.getName();
    String given = Lists.join(", ", List.of(call.bsmArgs), CodeLifter::argument);
    statements.add(new Comment("linked by " + linker + "(" + given + ")"));
    add(Opcode.INVOKEDYNAMIC, new Member(call.bsm.getOwner(), call.name, call.desc));
  }

  private static String argument(Object value) {
    if (value instanceof Handle handle) {
      return handle.getName();
    }
    return value instanceof String ? Syntax.constant(value) : value.toString();
  }

  private void addConstant(Object value) {
    if (value instanceof Number || value instanceof String) {
      statements.addAll(ConstantLoads.push(value, Span.NONE));
    } else if (value instanceof Type type && type.getSort() != Type.METHOD) {
      add(Opcode.LDC, new Operand.ClassName(type.getInternalName()));
    } else {
      inexpressible.add("a constant that is made at run time");
      String type =
          value instanceof ConstantDynamic made
              ? made.getDescriptor()
              : "Ljava/lang/invoke/Method" + (value instanceof Handle ? "Handle;" : "Type;");
      statements.add(new Comment("ldc " + value));
      add(Opcode.INVOKEDYNAMIC, new Member("", "constant", "()" + type));
    }
  }
}
