package tau.generator;

import java.util.List;
import tau.syntax.Decl;

/** A declaration, and the names that it brings into scope. */
record Declared(Decl declaration, List<Binding> bindings) {
  Context addTo(Context context) {
    Context wider = context;
    for (Binding binding : bindings) {
      wider = wider.bind(binding);
    }
    return wider;
  }
}
