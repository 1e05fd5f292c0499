package tau.workbench.read;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tau.jasmin.code.Names;
import tau.source.Diagnostic;
import tau.source.Spelling;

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

  /** These say nothing about what the code does, so they are passed over. */
  private static final Set<String> METADATA =
      Set.of(
          (".signature .deprecated .attribute .debug .enclosing .inner .set .synthetic"
                  + " .signature_attr .enclosing_method_attr .class_attribute .field_attribute"
                  + " .method_attribute .code_attribute .inner_class_attr .inner_class_spec_attr"
                  + " .runtime_visible_annotation .runtime_invisible_annotation .param .elem"
                  + " .runtime_param_visible_annotation .runtime_param_invisible_annotation"
                  + " .annotation_default")
              .split(" "));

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
          Map.entry("strictfp", 0),
          Map.entry("fpstrict", 0),
          Map.entry("annotation", 0),
          Map.entry("enum", 0),
          Map.entry("bridge", 0),
          Map.entry("varargs", 0),
          Map.entry("synthetic", 0));

  private Directives() {}

  static boolean isMetadata(Words line) {
    boolean endsOne =
        line.isAt(0, ".end")
            && line.remaining() > 1
            && (line.isAt(1, "field")
                || (line.peek(1).text().startsWith(".") && !line.isAt(1, ".method")));
    return endsOne || METADATA.contains(line.peek(0).text());
  }

  /** Reads access words, leaving at least {@code following} words for the rest of the line. */
  static int access(Words line, int following) {
    int flags = 0;
    while (line.remaining() > following && line.peek(0).isWord()) {
      Token token = line.peek(0);
      Integer flag = token.kind() == Token.Kind.WORD ? FLAGS.get(token.text()) : null;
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
            token
                .error(token.shown() + " is not an access word")
                .hint("did you mean `" + meant + "`?"));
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
  static void checkNotReserved(Words line, Token name, String what) {
    if (name.kind() != Token.Kind.WORD || !Names.isReserved(name.text())) {
      return;
    }
    String hint = "rename it everywhere, say to `" + name.text() + "_`";
    String dialect = name.is("strictfp") ? "Sable's" : "classic";
    line.report(
        Names.isReservedEverywhere(name.text())
            ? name.error(name.shown() + " is a word of Jasmin's own, so it cannot name " + what)
                .hint(hint)
            : Diagnostic.warning(
                    name.span(),
                    dialect
                        + " Jasmin keeps "
                        + name.shown()
                        + " for itself, and refuses it as the name of "
                        + what)
                .hint(hint));
  }

  /** The directive that an unknown one is nearest to. */
  static Optional<String> meant(Token token) {
    String word = token.text().toLowerCase(Locale.ROOT);
    List<String> all =
        Stream.of(OF_METHOD, OF_CLASS, List.of(".end")).flatMap(List::stream).toList();
    if (word.matches("\\.(max_?)?(locals?|vars|stack_?size)|\\.max_?stack")) {
      return Optional.of(".limit");
    } else if (word.equals(".extends")) {
      return Optional.of(".super");
    }
    return all.stream().filter(word::startsWith).findFirst().or(() -> Spelling.closest(word, all));
  }

  static Diagnostic unknown(Token token) {
    Diagnostic fault = token.error("there is no directive " + token.shown());
    String meant = meant(token).orElse("");
    if (meant.equals(".limit")) {
      meant +=
          token.text().contains("stack")
              ? " stack"
              : token.text().matches(".*(local|var).*") ? " locals" : "";
    } else if (meant.equals(".end")) {
      meant += " method";
    }
    return meant.isEmpty() ? fault : fault.hint("did you mean `" + meant + "`?");
  }
}
