package tau.jvm;

import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static tau.jasmin.code.Opcode.ARETURN;

import java.util.ArrayList;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Operand.Member;
import tau.runtime.LineTable;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;

/**
 * From the last tree to JVM classes: the main one, with a static method for each function, and one
 * for each data type and closure that the code uses. Where one class cannot hold all the functions,
 * the main one inherits some from {@code Tau$$1}, {@code Tau$$2} and so on.
 */
public final class JvmBackend {
  private final JvmTypes types;
  private final Linkage linkage;
  private final Span wholeProgram;
  private final List<ClassDef> classes = new ArrayList<>();
  private int typesDefined;

  /** The names of the classes for values start with {@code prefix}. */
  public JvmBackend(String prefix, Source mainFile, DebugInfo debug) {
    this.wholeProgram = mainFile.span(0, 0);
    this.types = new JvmTypes(prefix, wholeProgram, debug);
    this.linkage = new Linkage(types);
  }

  /** The main class comes first. */
  public static List<ClassDef> emit(ClassSplitter.Plan plan, String mainClass, DebugInfo debug) {
    return new JvmBackend(mainClass, plan.program().mainFile(), debug).add(plan, mainClass);
  }

  /** Gives the classes of more code, which may use all that was added before, as in the REPL. */
  public List<ClassDef> add(ClassSplitter.Plan plan, String mainClass) {
    classes.clear();
    defineFunctions(plan, mainClass);
    int typesBefore = typesDefined;
    defineValues();
    List<Diagnostic> errors = excesses();
    if (!errors.isEmpty()) {
      typesDefined = typesBefore;
      throw new Rejection(errors);
    }
    return List.copyOf(classes);
  }

  /** The globals go in the first part, which the JVM initialises before those that extend it. */
  private void defineFunctions(ClassSplitter.Plan plan, String mainClass) {
    CoreProgram program = plan.program();
    List<List<CoreFunction>> parts = plan.parts();
    List<ClassBuilder> owners = new ArrayList<>();
    String parent = JvmTypes.OBJECT;
    for (List<CoreFunction> part : parts) {
      int number = owners.size() + 1;
      String name = number == parts.size() ? mainClass : mainClass + "$$" + number;
      owners.add(new ClassBuilder(name, parent, wholeProgram));
      part.forEach(function -> linkage.declare(name, function));
      parent = name;
    }
    // Only <clinit> itself may set a final field.
    boolean finalFields = !MethodSplitter.splitsInitialiser(program);
    for (Variable global : program.globals()) {
      linkage.declare(owners.get(0).name(), global);
      Member field = linkage.field(global);
      types.debug.addMember(field, global.type());
      int access = PUBLIC | STATIC | (global.isMutable() || !finalFields ? 0 : FINAL);
      owners.get(0).field(access, field.name(), field.descriptor());
    }
    for (int i = parts.size() - 1; i >= 0; i--) {
      definePart(owners.get(i), parts.get(i), new LineNumbers(program.files()));
    }
  }

  private void definePart(ClassBuilder owner, List<CoreFunction> functions, LineNumbers lines) {
    functions.forEach(function -> owner.add(Emitter.emit(function, linkage, lines)));
    classes.add(owner.finish(PUBLIC, lines.mainFile(), ""));
    if (!lines.table().isEmpty()) {
      ClassBuilder table =
          new ClassBuilder(owner.name() + LineTable.CLASS_SUFFIX, JvmTypes.OBJECT, wholeProgram);
      MethodBuilder code =
          table.start(PUBLIC | STATIC, LineTable.METHOD, "()" + Descriptors.STRING);
      code.push(lines.table());
      code.emit(ARETURN);
      table.add(code.finish());
      classes.add(table.finish(PUBLIC, "", "Each row: a .line number, and its line and file"));
    }
  }

  private void defineValues() {
    ClosureClasses closures = new ClosureClasses(linkage, types);
    for (Linkage.ClosureClass closure : linkage.undefined()) {
      classes.add(closures.closure(closure.name(), closure.example()));
    }
    linkage.undefined().clear();
    while (typesDefined < types.used().size()) {
      Type type = types.used().get(typesDefined++);
      if (type.kind() == Kind.FUNCTION) {
        classes.add(closures.functionType(type));
      } else {
        classes.addAll(new DataClasses(types, type).define());
      }
    }
  }

  private List<Diagnostic> excesses() {
    List<Diagnostic> errors = new ArrayList<>();
    for (ClassDef type : classes) {
      for (Capacity.Excess excess : Capacity.excesses(type)) {
        Span place = excess.span().isUsers() ? excess.span() : wholeProgram;
        errors.add(
            Diagnostic.error(place, "this is too large for the JVM: it " + excess)
                .hint("split it into smaller parts"));
      }
    }
    return errors;
  }
}
