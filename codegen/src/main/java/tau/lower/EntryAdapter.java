package tau.lower;

import java.util.ArrayList;
import java.util.List;
import tau.prelude.Prelude;
import tau.runtime.Entry;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.EntryPoint;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TypedProgram;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Adds {@code main$entry} where the driver cannot call the entry itself: it turns an array of words
 * into a list, and a result with parts into text.
 */
public final class EntryAdapter {
  private EntryAdapter() {}

  public static TypedProgram add(TypedProgram program, Prelude prelude) {
    if (program.entry().isEmpty()) {
      return program;
    }
    EntryPoint entry = EntryPoint.of(program.entry().get());
    if (entry.isRunnable() && !entry.takesAllWords() && isPlain(entry.type().result())) {
      return program;
    }
    List<Variable> params = new ArrayList<>();
    Term body =
        entry.isRunnable()
            ? call(entry, params, prelude)
            : Terms.operation(Type.UNIT, Primitive.FAIL, Terms.literal(entry.whyNotRunnable()));
    Symbol name = Terms.symbol(entry.name() + Entry.ADAPTER_SUFFIX);
    Function adapter = new Function(name, params, body.type(), body);
    List<Function> exports = Lists.concat(program.exports(), List.of(adapter));
    return new TypedProgram(
        program.files(), exports, program.functions(), program.globals(), program.initialisers());
  }

  private static boolean isPlain(Type result) {
    return result.kind().isScalar() || result.kind() == Kind.UNIT;
  }

  private static Term call(EntryPoint entry, List<Variable> params, Prelude prelude) {
    List<Term> arguments = new ArrayList<>();
    for (Type type : entry.type().params()) {
      if (entry.takesAllWords()) {
        params.add(Variable.temporary("words", Type.array(Type.STRING)));
        Symbol toList = prelude.function("array", "toList").symbol();
        arguments.add(Terms.call(Span.NONE, type, toList, List.of(Terms.get(params.get(0)))));
      } else {
        params.add(Variable.temporary(entry.function().params().get(params.size()).name(), type));
        arguments.add(Terms.get(params.get(arguments.size())));
      }
    }
    Term call = Terms.call(Span.NONE, entry.type().result(), entry.function().symbol(), arguments);
    return isPlain(call.type()) ? call : Terms.operation(Type.STRING, Primitive.SHOW, call);
  }
}
