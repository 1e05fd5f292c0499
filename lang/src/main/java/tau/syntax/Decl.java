package tau.syntax;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** A declaration, as it was written. Only {@link Fun} and {@link Val} may stand in a block. */
public sealed interface Decl {
  Span span();

  /** The values that this declares: a function, variables, or constructors. */
  default List<Name> names() {
    if (this instanceof Fun fun) {
      return List.of(fun.name());
    } else if (this instanceof Val val) {
      return val.binding().pattern().names();
    } else if (this instanceof Data data) {
      return Lists.map(data.variants(), Variant::name);
    }
    return this instanceof Extern extern ? List.of(extern.name()) : List.of();
  }

  /** Adjacent {@code fun}s of one name. */
  record Fun(Span span, Name name, List<Clause> clauses) implements Decl, Item {}

  /** A {@code val}, or a {@code var}, whose pattern is a bare name. */
  record Val(Span span, boolean mutable, Param binding, Exp value) implements Decl, Item {}

  /** {@code type Name(params) = variants} */
  record Data(Span span, Name name, List<Name> params, List<Variant> variants) implements Decl {}

  /** {@code import "path"}, with the file at that path once it has been loaded. */
  record Import(Span span, String path, @Nullable Source file) implements Decl {}

  /** {@code infixl 6 <+> = function}. A prefix operator has level 0. */
  record Operator(Span span, Fixity fixity, int level, Name symbol, Name function) implements Decl {
    /** {@code infixl 6} or {@code prefix} */
    String keyword() {
      return fixity.keyword() + (fixity == Fixity.PREFIX ? "" : " " + level);
    }
  }

  /** {@code extern fun name(params): result = "target"} */
  record Extern(Span span, Name name, List<TypeExp> params, TypeExp result, String target)
      implements Decl {}

  /** {@code fun name(params): result = body}. Each clause has its own mention of the name. */
  record Clause(Span span, Span name, List<Param> params, @Nullable TypeExp result, Exp body) {
    /** A clause that was made up, and so mentions no name. */
    public Clause(Span span, List<Param> params, @Nullable TypeExp result, Exp body) {
      this(span, Span.NONE, params, result, body);
    }
  }

  /** {@code Name(fields)} */
  record Variant(Span span, Name name, List<TypeExp> fields) {}

  enum Fixity {
    INFIXL,
    INFIXR,
    INFIX,
    PREFIX;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
