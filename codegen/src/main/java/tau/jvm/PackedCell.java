package tau.jvm;

import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.PUBLIC;
import static tau.jasmin.code.Opcode.ARETURN;
import static tau.jasmin.code.Opcode.DUP;
import static tau.jasmin.code.Opcode.GETFIELD;
import static tau.jasmin.code.Opcode.INVOKESTATIC;
import static tau.jasmin.code.Opcode.PUTFIELD;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.build.MethodBuilder;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Operand.Member;
import tau.types.Constructor;
import tau.types.DataTypes;
import tau.types.Type;

/**
 * Defines a list's cell that holds the fields of its item in place of the item. Its {@code make}
 * takes the item apart, and its method {@code head} builds one again.
 */
record PackedCell(JvmTypes types, Type list) {
  ClassDef define() {
    ClassBuilder cell = new ClassBuilder(types.classOf(list), JvmTypes.OBJECT, list.origin());
    types.debug.addData(cell.name(), list, DataTypes.CONS, true);
    Type item = list.item();
    Constructor record = item.constructor().constructors().get(0);
    List<Type> fieldTypes = record.fieldsIn(item);
    List<Member> parts = new ArrayList<>();
    for (int i = 0; i < fieldTypes.size(); i++) {
      Member part = cell.field(PUBLIC, record.fieldName(i), types.descriptor(fieldTypes.get(i)));
      if (!part.descriptor().equals("V")) {
        parts.add(part);
      }
    }
    Member tail = cell.field(PUBLIC, "tail", types.descriptor(list));
    cell.addConstructor();

    MethodBuilder make = cell.startMake(List.of(), types.method(List.of(item, list), list));
    make.nameSlot(0, "head");
    make.nameSlot(1, "tail");
    for (Member part : parts) {
      make.emit(DUP);
      make.load(Descriptors.OBJECT, 0);
      make.emit(GETFIELD, types.classOf(item), part.name(), part.descriptor());
      make.emit(PUTFIELD, part);
    }
    make.emit(DUP);
    make.load(Descriptors.OBJECT, 1);
    make.emit(PUTFIELD, tail);
    cell.finishMake(make);

    MethodBuilder head = cell.start(PUBLIC, "head", types.method(List.of(), item));
    for (Member part : parts) {
      head.load(Descriptors.OBJECT, 0);
      head.emit(GETFIELD, part);
    }
    head.emit(INVOKESTATIC, types.classOf(item), "make", types.method(fieldTypes, item));
    head.emit(ARETURN);
    cell.add(head.finish());
    return cell.finish(PUBLIC | FINAL, "", "Cons of " + list + ", with its item's fields in it");
  }
}
