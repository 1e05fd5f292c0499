package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Code;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.ClassMetadata.Version;

/**
 * Reads a text in the dialect of classic Jasmin 2.4 or of Sable's, with any number of classes in
 * it. It goes on after a faulty line, so as to report every one.
 */
public final class JasminReader {
  /** Past this many faults a text is hardly Jasmin, and reading stops. */
  static final int MAX_FAULTS = 500;

  private final List<Diagnostic> faults = new ArrayList<>();
  private final List<Diagnostic> roundings = new ArrayList<>();
  private final List<ClassDef> classes = new ArrayList<>();
  private final Set<String> lostMembers = new HashSet<>();
  private final Map<String, ClassMetadata> metadata = new HashMap<>();
  private final List<JasminFile.LabelUse> labelUses = new ArrayList<>();
  private final JasminLexer lexer;
  private @Nullable ClassReader type;
  private @Nullable OpenMethod method;
  private Preamble preamble = Preamble.NONE;
  private boolean strayCodeReported;

  /** A method whose {@code .end} has not come yet; its header is null if that was unreadable. */
  private record OpenMethod(Span start, @Nullable MethodDef header, CodeReader code) {}

  /** What stands before {@code .class}; {@code directive} is its latest line. */
  private record Preamble(
      @Nullable JasminToken directive, String sourceFile, @Nullable Version version) {
    static final Preamble NONE = new Preamble(null, "", null);
  }

  private JasminReader(Source source) {
    this.lexer = new JasminLexer(source, faults);
  }

  public static JasminFile read(Source source) {
    return new JasminReader(source).readFile(source);
  }

  private JasminFile readFile(Source source) {
    String text = source.text();
    if (text.startsWith("\uFFFD\uFFFD") || (text.contains("\0") && !text.contains(".class"))) {
      faults.add(notText(source));
    } else {
      readLines(source);
    }
    if (!roundings.isEmpty()) {
      faults.add(NumberReader.merged(roundings));
    }
    return new JasminFile(
        source, classes, Diagnostic.inSourceOrder(faults), lostMembers, metadata, labelUses);
  }

  /** The instruction that a word names in either dialect, if it names one. */
  public static @Nullable Opcode opcode(String word) {
    return Mnemonics.find(word);
  }

  /** The directives that most files use. */
  public static List<String> directives() {
    List<String> phrases = List.of(".limit stack", ".limit locals", ".end method");
    return Lists.concat(phrases, Lists.concat(Directives.OF_CLASS, Directives.OF_METHOD));
  }

  private static Diagnostic notText(Source source) {
    Span file = Span.wholeFile(source.name());
    String text = source.text().replace("\0", "");
    return text.matches("(?s)\uFFFD{0,2}([\\s;.].*)?\\.(class|interface)\\s.*")
        ? Diagnostic.error(file, "this file is in UTF-16")
            .hint("save it as UTF-8; in PowerShell, `>` writes UTF-16")
        : Diagnostic.error(file, "this file is not text")
            .hint("`tau disassemble` turns a class file into Jasmin");
  }

  private void readLines(Source source) {
    Span last = Span.wholeFile(source.name());
    for (TokenLine line = lexer.nextLine(); line != null; line = lexer.nextLine()) {

      if (faults.size() >= MAX_FAULTS) {
        faults.add(Diagnostic.error(line.span(), "there are too many faults to read on from here"));
        classes.clear();
        return;
      }
      last = line.span();
      try {
        read(line);
      } catch (Rejection e) {
        faults.addAll(e.diagnostics());
      }
      if (!faults.isEmpty() && NumberReader.isRounding(Lists.last(faults))) {
        roundings.add(faults.remove(faults.size() - 1));
      }
    }
    abandonMethod(last, "the file ends here");
    abandonPreamble();
    finishClass();
    if (classes.isEmpty() && faults.isEmpty()) {
      faults.add(
          Diagnostic.error(Span.wholeFile(source.name()), "there is no class in this file")
              .hint("a class starts with a line like `.class public Main`"));
    }
  }

  private void read(TokenLine line) {
    JasminToken first = line.peek(0);
    if (!first.text().startsWith(".") || !first.isWord()) {
      readOther(line);
    } else if (MetadataReader.takes(first.text())) {
      readMetadata(line);
    } else if (first.is(".end") && line.isAt(1, "field")) {
      return;
    } else if (Directives.OF_CLASS.contains(first.text())) {
      if (method != null && first.is(".field")) {
        lostMembers.add(line.peek(Math.max(0, line.remaining() - 2)).text());
        throw first.reject(
            "a `.field` cannot stand inside a method", "move it up to before the first method");
      }
      abandonMethod(line.span(), "it must end before this");
      readDirective(line.take(""), line);
      line.end();
    } else if (first.is(".end")) {
      readEnd(line);
    } else {
      readOther(line);
    }
  }

  /** Code, or a directive that is misspelt or has lost its dot; such a one is taken as meant. */
  private void readOther(TokenLine line) {
    JasminToken first = line.peek(0);
    boolean dotted = first.text().startsWith(".");
    String meant = "";
    if (dotted && !line.isAt(1, ":") && !Directives.OF_METHOD.contains(first.text())) {
      meant = Directives.meant(first).orElse("");
    } else if (!dotted
        && line.remaining() > 1
        && !line.isAt(1, ":")
        && (method == null || first.is("end") || first.is("limit"))) {
      meant = "." + first.text();
    }
    if (meant.equals(".end")
        || (Directives.OF_CLASS.contains(meant) && (method == null || meant.equals(".method")))) {
      faults.add(
          dotted
              ? Directives.unknown(first)
              : TextEdits.write(first.error("a directive starts with a dot"), meant));
      line.take("");
      finishMethod(line.span());
      if (!meant.equals(".end")) {
        readDirective(new JasminToken(JasminToken.Kind.WORD, meant, first.span()), line);
      }
    } else if (method != null) {
      if (meant.equals(".limit")) {
        method.code().forgiveMissingLimits();
      }
      method.code().read(line);
    } else if (dotted && !Directives.OF_METHOD.contains(first.text())) {
      throw Directives.unknown(first).rejection();
    } else if (!strayCodeReported) {
      strayCodeReported = true;
      throw strayCode(line).rejection();
    }
  }

  private static Diagnostic strayCode(TokenLine line) {
    JasminToken first = line.peek(0);
    if (Mnemonics.find(first.text()) == null
        && !first.text().startsWith(".")
        && !line.isAt(1, ":")) {
      return first.error(
          "expected a directive such as `.class` or `.method`, but found " + first.shown(),
          "a comment starts with `;`");
    }
    return Diagnostic.error(line.span(), first.shown() + " stands outside any method")
        .hint(
            "put code between `.method` and `.end method`; static fields are set in `static <clinit>()V`");
  }

  private void readDirective(JasminToken directive, TokenLine line) {
    strayCodeReported = false;
    switch (directive.text()) {
      case ".source" -> {
        JasminToken name = line.take("the name of a file");
        preamble = new Preamble(directive, name.text(), preamble.version());
        if (name.kind() == JasminToken.Kind.WORD && (name.isNumeric() || line.remaining() > 0)) {
          line.skipRest();
          throw name.reject(
              "Jasmin cannot read this as the name of a file",
              "start it with a letter, and leave out any folder, space or `:`");
        }
      }
      case ".bytecode" ->
          preamble =
              new Preamble(directive, preamble.sourceFile(), MetadataReader.readVersion(line));
      case ".class", ".interface" -> readHeader(line, directive.is(".interface"));
      case ".implements" -> currentClass(line).readInterface(line, directive);
      case ".field" -> currentClass(line).readField(line, directive);
      case ".method" -> {
        ClassReader owner = currentClass(line);
        CodeReader code = new CodeReader(owner.name(), faults);
        method = new OpenMethod(line.span(), null, code);
        method = new OpenMethod(line.span(), owner.readMethodHeader(line), code);
      }
      default -> currentClass(line).readSuper(line, directive);
    }
  }

  private void readHeader(TokenLine line, boolean isInterface) {
    finishClass();
    startClass(line).readHeader(line, isInterface);
  }

  private ClassReader startClass(TokenLine line) {
    Span first = preamble.directive() == null ? line.span() : preamble.directive().span();
    Version version =
        preamble.version() == null
            ? new Version(0, 0, TextEdits.part(first, 0, 0))
            : preamble.version();
    type =
        new ClassReader(
            line.span(), preamble.sourceFile(), new ClassMetadata(version), faults, lostMembers);
    preamble = Preamble.NONE;
    return type;
  }

  private ClassReader currentClass(TokenLine line) {
    ClassReader current = type == null ? startClass(line) : type;
    abandonPreamble();
    return current;
  }

  private void abandonPreamble() {
    JasminToken directive = preamble.directive();
    if (directive != null) {
      faults.add(
          directive.error("`" + directive.text() + "` must come just before a `.class` line"));
    }
    preamble = Preamble.NONE;
  }

  private void readEnd(TokenLine line) {
    JasminToken end = line.take("");
    if (method == null && strayCodeReported) {
      return;
    } else if (method == null) {
      throw line.isAt(0, "class")
          ? end.reject("Jasmin has no `.end class`", "leave it out; a class ends with its file")
          : end.reject("there is no open method for this line to end");
    }
    finishMethod(line.span());
    line.usage(".end method");
    line.expect("method");
    line.end();
  }

  private void readMetadata(TokenLine line) {
    JasminToken start = line.peek(0);
    if (start.is(".stack") && line.remaining() == 2 && method != null) {
      method.code().forgiveMissingLimits();
      throw TextEdits.suggest(
              start.error("`.stack` starts a stack map, and takes no number"), ".limit stack")
          .rejection();
    }
    String closer = MetadataReader.closer(start.text());
    List<TokenLine> block = closer == null ? List.of() : readBlock(start, closer);
    ClassReader owner = currentClass(line);
    MethodDef header = method == null ? null : method.header();
    if (method == null || header != null) {
      Attributes target =
          header == null
              ? owner.latestAttributes()
              : owner.metadata().attributes(header.name(), header.descriptor());
      new MetadataReader(owner.metadata(), target, header).read(line, block);
    }
  }

  /** The lines down to the {@code .end} of a block. Only classic annotations nest. */
  private List<TokenLine> readBlock(JasminToken start, String closer) {
    List<TokenLine> block = new ArrayList<>();
    for (int depth = 1; depth > 0; ) {
      TokenLine line = lexer.nextLine();
      if (line == null || (line.isAt(0, ".end") && line.isAt(1, "method"))) {
        finishMethod(start.span());
        throw start.reject("this " + start.shown() + " has no `.end " + closer + "`");
      } else if (line.isAt(0, ".end") && line.isAt(1, closer)) {
        depth--;
      } else if (start.is(".annotation") && line.isAt(line.remaining() - 1, ".annotation")) {
        depth++;
      }
      block.add(line);
    }
    return block;
  }

  private void abandonMethod(Span next, String remark) {
    if (method != null) {
      faults.add(
          Diagnostic.error(method.start(), "this method has no `.end method`")
              .label(next, remark)
              .hint("add `.end method` after its last instruction"));
      finishMethod(next);
    }
  }

  private void finishMethod(Span end) {
    if (method != null && type != null) {
      Code code = method.code().finish(end);
      labelUses.addAll(method.code().labelUses());
      MethodDef header = method.header();
      if (header != null) {
        Map<String, String> signatures = method.code().signatures();
        if (!signatures.isEmpty()) {
          type.metadata()
              .attributes(header.name(), header.descriptor())
              .variableSignatures
              .putAll(signatures);
        }
        type.add(header, method.code().exceptions(), code);
      }
    }
    method = null;
  }

  private void finishClass() {
    if (type != null) {
      classes.add(type.finish());
      metadata.putIfAbsent(type.name(), type.metadata());
    }
    type = null;
  }
}
