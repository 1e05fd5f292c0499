package tau.jvm;

import static java.lang.reflect.Modifier.ABSTRACT;
import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.PRIVATE;
import static java.lang.reflect.Modifier.PUBLIC;
import static tau.jasmin.code.Opcode.GETFIELD;
import static tau.jasmin.code.Opcode.INVOKESTATIC;
import static tau.jasmin.code.Opcode.IRETURN;

import java.util.ArrayList;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.NameSupply;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Operand.Member;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Defines the classes for functions as values. A function type is an abstract class with a method
 * {@code apply}. A closure extends it, holds what it captured, and passes that on to its function.
 */
record ClosureClasses(Linkage linkage, JvmTypes types) {
  ClassDef functionType(Type type) {
    ClassBuilder built = new ClassBuilder(types.classOf(type), JvmTypes.OBJECT, type.origin());
    built.addConstructor();
    built.add(
        new MethodDef(
            PUBLIC | ABSTRACT,
            "apply",
            types.method(type),
            List.of(),
            Code.of(List.of()),
            "",
            type.origin()));
    return built.finish(PUBLIC | ABSTRACT, "", type.toString());
  }

  ClassDef closure(String name, Expr.Closure closure) {
    CoreFunction function = linkage.function(closure.function());
    List<Variable> captured = function.params().subList(0, closure.captured().size());
    types.debug.addClosure(name, closure.type(), function.symbol(), captured);
    ClassBuilder built = new ClassBuilder(name, types.classOf(closure.type()), closure.span());
    NameSupply names = new NameSupply(false);
    List<Member> fields = new ArrayList<>();
    for (Variable variable : captured) {
      String field = names.fresh(Names.safe(variable.name()));
      fields.add(built.field(PRIVATE, field, types.descriptor(variable.type())));
    }
    built.addConstructor();
    built.finishMake(
        built.startMake(fields, types.method(Expr.typesOf(closure.captured()), closure.type())));
    built.add(apply(built.start(PUBLIC, "apply", types.method(closure.type())), fields, function));
    return built.finish(PUBLIC | FINAL, "", function.symbol().name() + " as a value");
  }

  private MethodDef apply(MethodBuilder code, List<Member> fields, CoreFunction function) {
    for (Member field : fields) {
      if (!field.descriptor().equals("V")) {
        code.load(Descriptors.OBJECT, 0);
        code.emit(GETFIELD, field);
        code.describe(field.name());
      }
    }
    int slot = 1;
    for (Variable param : function.params().subList(fields.size(), function.params().size())) {
      if (LocalSlots.hasValue(param)) {
        code.nameSlot(slot, param.name());
        code.load(types.descriptor(param.type()), slot);
        slot += Descriptors.slots(types.descriptor(param.type()));
      }
    }
    code.emit(INVOKESTATIC, linkage.method(function.symbol()));
    code.emitFor(types.descriptor(function.result()), IRETURN);
    return code.finish();
  }
}
