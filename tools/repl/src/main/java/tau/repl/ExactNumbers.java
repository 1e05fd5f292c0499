package tau.repl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.imports.Prompt;
import tau.infer.Environment;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.Program;
import tau.syntax.SourceFile;
import tau.typed.Extern;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.Kind;
import tau.types.Mismatch;
import tau.types.Type;

/**
 * The calculator's reading of an entry. Every number without a suffix is a Num, and so is all
 * arithmetic. A value is converted where its place needs another type of number. Where that cannot
 * mend a clash, as inside a list, the literal takes the other type and the entry is read again.
 */
final class ExactNumbers {
  private final Source source;

  /** The kind of each number without a suffix, by where it ends. */
  private final Map<Integer, TokenKind> kinds = new HashMap<>();

  private final Map<Integer, String> texts = new HashMap<>();

  ExactNumbers(Source source) {
    this.source = source;
    // A number too large for its type comes as a mistake.
    for (Token token : Lexer.scan(source).tokens()) {
      if (token.text().matches("\\d[\\w.+-]*(?<![LN])")) {
        kinds.put(token.span().end(), TokenKind.NUM);
        texts.put(token.span().end(), token.text());
      }
    }
  }

  Lexer.Result scan() {
    return Lexer.scan(source, kinds);
  }

  CheckedEntry check(EntryChecker checker) {
    while (true) {
      List<Mismatch> clashes = new ArrayList<>();
      Environment scope =
          new Environment(checker.environment()) {
            @Override
            protected void noteMismatch(Mismatch mismatch) {
              clashes.add(mismatch);
            }

            @Override
            protected Term convert(Term value, Type expected) {
              return converted(value, expected);
            }
          };
      try {
        return checker.check(exact(checker.parse(scan()), checker), source, scope);
      } catch (Rejection rejection) {
        if (clashes.stream().noneMatch(this::settle)) {
          throw rejection;
        }
      }
    }
  }

  /** The files that an entry imports are ordinary Tau, and stay so. */
  private static Prompt exact(Prompt entry, EntryChecker checker) {
    ExactArithmetic exact = new ExactArithmetic(checker.definitions().inPrelude("toNum"));
    if (entry instanceof Prompt.Declarations declared) {
      List<SourceFile> files = new ArrayList<>(declared.program().files());
      files.set(files.size() - 1, exact.rewrite(declared.program().main()));
      return new Prompt.Declarations(new Program(files), declared.operators());
    }
    return new Prompt.Expression(exact.rewrite(((Prompt.Expression) entry).exp()));
  }

  private Term converted(Term value, Type expected) {
    Kind found = value.type().kind();
    if (!value.span().source().equals(source) || found == expected.kind()) {
      return value;
    } else if (found == Kind.DOUBLE && expected.kind() == Kind.NUM) {
      return new Term.Operation(value.span(), expected, Primitive.CONVERT, List.of(value));
    } else if (found == Kind.NUM && expected.kind().isNumber()) {
      Extern exactly =
          ExactLibrary.method("as" + expected.constructor().name(), Type.NUM, expected);
      return new Term.External(value.span(), expected, exactly, List.of(value));
    }
    return value;
  }

  private boolean settle(Mismatch clash) {
    return reread(clash.found(), clash.expected().kind())
        || reread(clash.expected(), clash.found().kind());
  }

  /** A fraction can only become a Double, and a number in another base only a whole one. */
  private boolean reread(Type num, Kind wanted) {
    int end = num.origin().end();
    boolean literal = num.origin().source().equals(source) && kinds.get(end) == TokenKind.NUM;
    if (!literal || num.kind() != Kind.NUM || !wanted.isNumber()) {
      return false;
    }
    String text = texts.getOrDefault(end, "");
    boolean decimal = !text.matches("0[xob].*");
    boolean fraction = decimal && !text.matches("[\\d_]+");
    if (fraction || (decimal && wanted == Kind.DOUBLE)) {
      kinds.put(end, TokenKind.DOUBLE);
    } else {
      kinds.put(end, wanted == Kind.INT ? TokenKind.INT : TokenKind.LONG);
    }
    return true;
  }
}
