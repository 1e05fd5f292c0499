package tau.vm.debug;

import java.util.Collection;
import tau.util.Lists;
import tau.vm.CallFrame;
import tau.vm.Datum;
import tau.vm.Heap;
import tau.vm.NamedValue;
import tau.vm.values.ValueNotation;
import tau.vm.values.ValuePrinter;

/** Writes the values of one snapshot, for the trace and the debugger. */
record ValueText(ValueNotation notation, Heap heap) {
  /** Where a value shares its line with others, it is cut after about this many characters. */
  private static final int IN_A_LIST = 100;

  private static final int ALONE = 4000;

  String brief(Datum datum) {
    return ValuePrinter.print(datum, notation, heap, IN_A_LIST);
  }

  String withType(Datum datum) {
    return ValuePrinter.print(datum, notation, heap, ALONE) + " : " + notation.type(datum);
  }

  String stack(CallFrame call) {
    return "[" + Lists.join(", ", call.stack(), this::brief) + "]";
  }

  /** Empty if there are no variables; else they follow the prefix. */
  String variables(String prefix, Collection<NamedValue> variables) {
    return variables.isEmpty()
        ? ""
        : prefix + Lists.join(", ", variables, each -> each.name() + " = " + brief(each.value()));
  }
}
