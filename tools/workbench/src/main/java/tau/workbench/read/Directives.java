package tau.workbench.read;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import tau.jasmin.code.Names;
import tau.source.Diagnostic;
import tau.source.Spelling;
import tau.util.Lists;

/** The directives and access words of both dialects. */
final class Directives {
  static final List<String> OF_METHOD = List.of(".limit", ".line", ".var", ".catch", ".throws");
  static final List<String> OF_CLASS =
      List.of(
          ".class",
          ".interface",
          ".super",
          ".no_super",
          ".implements",
          ".source",
          ".bytecode",
          ".field",
          ".method");

  private static final Map<String, Integer> FLAGS =
      Map.ofEntries(
          Map.entry("public", Modifier.PUBLIC),
          Map.entry("private", Modifier.PRIVATE),
          Map.entry("protected", Modifier.PROTECTED),
          Map.entry("static", Modifier.STATIC),
          Map.entry("final", Modifier.FINAL),
          Map.entry("synchronized", Modifier.SYNCHRONIZED),
          Map.entry("volatile", Modifier.VOLATILE),
          Map.entry("transient", Modifier.TRANSIENT),
          Map.entry("native", Modifier.NATIVE),
          Map.entry("interface", Modifier.INTERFACE),
          Map.entry("abstract", Modifier.ABSTRACT),
          Map.entry("strictfp", Modifier.STRICT),
          Map.entry("fpstrict", Modifier.STRICT),
          Map.entry("annotation", Opcodes.ACC_ANNOTATION),
          Map.entry("enum", Opcodes.ACC_ENUM),
          Map.entry("bridge", Opcodes.ACC_BRIDGE),
          Map.entry("varargs", Opcodes.ACC_VARARGS),
          Map.entry("synthetic", Opcodes.ACC_SYNTHETIC));

  private Directives() {}

  /** Whether Sable's Jasmin takes it for one, wherever it stands. */
  static boolean isAccessWord(String word) {
    return FLAGS.containsKey(word) && (Names.isReservedEverywhere(word) || word.equals("strictfp"));
  }

  /** Reads all the access words that come next. */
  static int flags(TokenLine line) {
    int flags = 0;
    while (line.remaining() > 0
        && line.peek(0).kind() == JasminToken.Kind.WORD
        && FLAGS.containsKey(line.peek(0).text())) {
      flags |= FLAGS.getOrDefault(line.take("").text(), 0);
    }
    return flags;
  }

  /** Reads access words, leaving at least {@code following} words for the rest of the line. */
  static int access(TokenLine line, int following) {
    int flags = 0;
    while (line.remaining() > following && line.peek(0).isWord()) {
      JasminToken token = line.peek(0);
      Integer flag = token.kind() == JasminToken.Kind.WORD ? FLAGS.get(token.text()) : null;
      if (flag == null) {
        boolean nameFollows =
            line.peek(following).isWord()
                && !line.peek(following).text().startsWith("(")
                && !line.isAt(following, "signature")
                && !line.isAt(following, ".synthetic")
                && !line.isAt(1, "=");
        String meant =
            nameFollows
                ? Spelling.closest(token.text(), new TreeSet<>(FLAGS.keySet())).orElse(null)
                : null;
        if (meant == null) {
          break;
        }
        line.report(
            TextEdits.suggest(token.error(token.shown() + " is not an access word"), meant));
        flag = FLAGS.getOrDefault(meant, 0);
      } else if (line.isAt(following, "=")) {
        break;
      }
      flags |= flag;
      line.take("");
    }
    return flags;
  }

  /** Reports a keyword that stands as the name of a field, label or variable. */
  static void checkNotReserved(TokenLine line, JasminToken name, String what) {
    if (name.kind() != JasminToken.Kind.WORD || !Names.isReserved(name.text())) {
      return;
    }
    String hint = "rename it everywhere, say to `" + name.text() + "_`";
    if (Names.isReservedEverywhere(name.text())) {
      line.report(
          name.error(name.shown() + " is a word of Jasmin's own, so it cannot name " + what, hint));
    } else {
      String keeps =
          (name.is("strictfp") ? "Sable's" : "classic") + " Jasmin keeps " + name.shown();
      String message = keeps + " for itself, and refuses it as the name of " + what;
      line.report(Diagnostic.warning(name.span(), message).hint(hint));
    }
  }

  /** The directive that an unknown one is nearest to. */
  static Optional<String> meant(JasminToken token) {
    String word = token.text().toLowerCase(Locale.ROOT);
    List<String> all = Lists.concat(Lists.concat(OF_METHOD, OF_CLASS), List.of(".end"));
    if (word.matches("\\.(max_?)?(locals?|vars|stack_?size)|\\.max_?stack")) {
      return Optional.of(".limit");
    } else if (word.equals(".extends")) {
      return Optional.of(".super");
    }
    return all.stream().filter(word::startsWith).findFirst().or(() -> Spelling.closest(word, all));
  }

  static Diagnostic unknown(JasminToken token) {
    Diagnostic fault = token.error("there is no directive " + token.shown());
    String word = token.text();
    String meant = meant(token).orElse("");
    String slots =
        word.contains("stack") ? " stack" : word.matches(".*(local|var).*") ? " locals" : "";
    // Two words get no fix, since the second may be on the line already.
    return switch (meant) {
      case "" -> fault;
      case ".limit" -> fault.hint("did you mean `.limit" + slots + "`?");
      case ".end" -> fault.hint("did you mean `.end method`?");
      default -> TextEdits.suggest(fault, meant);
    };
  }
}
