package tau.workbench.read;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand.Member;
import tau.source.Diagnostic;
import tau.util.Lists;
import tau.workbench.link.ClassFiles;
import tau.workbench.read.ClassMetadata.Version;

/**
 * Reads the directives of both dialects that describe a class without changing its code.
 *
 * @param target of the class, field or {@code method} that the directive stands in
 */
record MetadataReader(ClassMetadata metadata, Attributes target, @Nullable MethodDef method) {
  private static final Set<String> ONE_LINE =
      Set.of(
          (".signature .signature_attr .deprecated .synthetic .debug .inner .set .enclosing"
                  + " .enclosing_method_attr .attribute .class_attribute .field_attribute"
                  + " .method_attribute .code_attribute")
              .split(" "));

  /** Each directive that opens a block, and the word after the block's {@code .end}. */
  private static final Map<String, String> BLOCKS =
      Map.of(
          ".annotation", "annotation",
          ".stack", "stack",
          ".runtime_visible_annotation", ".annotation_attr",
          ".runtime_invisible_annotation", ".annotation_attr",
          ".param", ".param",
          ".annotation_default", ".annotation_default",
          ".inner_class_attr", ".inner_class_attr");

  static boolean takes(String directive) {
    return ONE_LINE.contains(directive) || BLOCKS.containsKey(directive);
  }

  /** The word that ends the block which a directive opens, if it opens one. */
  static @Nullable String closer(String directive) {
    return BLOCKS.get(directive);
  }

  /** {@code block} has the lines after this one, down to and including the {@code .end}. */
  void read(TokenLine line, List<TokenLine> block) {
    int parameters = method == null ? 0 : Descriptors.parameters(method.descriptor()).size();
    JasminToken directive = line.peek(0);
    if (directive.text().matches("\\.(runtime_.*|param|annotation_default)")) {
      metadata.needsJava5 = true;
      new SableAnnotationReader(line.followedBy(block), target).read(parameters);
      return;
    }
    line.take("");
    switch (directive.text()) {
      case ".annotation" ->
          new ClassicAnnotationReader(new ArrayDeque<>(block)).read(line, target, parameters);
      case ".stack" -> metadata.frames.add(StackMapFrame.read(line, block, previousLocals()));
      case ".signature", ".signature_attr" -> {
        metadata.needsJava5 |= directive.is(".signature_attr");
        target.signature = line.string("a signature");
      }
      case ".deprecated" -> target.flags |= Opcodes.ACC_DEPRECATED;
      case ".synthetic" -> target.flags |= Opcodes.ACC_SYNTHETIC;
      case ".debug" -> addDebug(line.string("a text"));
      case ".inner" -> readInner(line);
      case ".inner_class_attr" -> block.subList(0, block.size() - 1).forEach(this::readSableInner);
      case ".enclosing" -> readEnclosing(line);
      case ".enclosing_method_attr" ->
          metadata.node.visitOuterClass(line.string("a class"), orNull(line), orNull(line));
      case ".set" -> line.skipRest();
      default -> {
        line.skipRest();
        line.report(
            Diagnostic.warning(directive.span(), "this attribute is left out of the class")
                .note("Its bytes may refer to a constant pool, which each Jasmin lays out anew."));
      }
    }
    line.end();
  }

  /** A version that this JVM does not know counts as none. */
  static Version readVersion(TokenLine line) {
    line.usage(".bytecode 49.0");
    JasminToken token = line.take("a version");
    int major = NumberReader.parse(line, token, "a version such as 49.0").intValue();
    int newest = ClassFiles.newestVersion();
    boolean known =
        token.text().matches("\\d\\d\\.\\d{1,4}")
            && major >= ClassFiles.FIRST_VERSION
            && major <= newest;
    int minor = known ? Integer.parseInt(token.text().substring(3)) : 0;
    if (known && (minor == 0 || major < 56)) {
      return new Version(major, minor, line.span());
    }
    line.report(
        Diagnostic.warning(token.span(), "this JVM knows no class files of version " + token.text())
            .note("It takes 45.0 to " + newest + ".0, and classic Jasmin writes whatever is asked.")
            .hint("write `49.0`, which is Java 5, or remove this line")
            .fix(TextEdits.replace(token.span(), "49.0")));
    return new Version(0, 0, line.span());
  }

  private void addDebug(String text) {
    if (!text.isEmpty()) {
      metadata.node.sourceDebug = Objects.toString(metadata.node.sourceDebug, "") + text;
    }
  }

  private List<StackMapFrame.Entry> previousLocals() {
    StackMapFrame last = metadata.frames.isEmpty() ? null : Lists.last(metadata.frames);
    return last != null && method != null && last.span().start() > method.span().start()
        ? last.locals()
        : List.of();
  }

  /** {@code .inner class static Node inner Tree$Node outer Tree} */
  private void readInner(TokenLine line) {
    line.usage(".inner class static Node inner Tree$Node outer Tree");
    int access = line.skip("interface") ? Modifier.INTERFACE : 0;
    if (access == 0) {
      line.expect("class");
    }
    access |= Directives.flags(line);
    boolean anonymous = line.remaining() == 0 || line.isAt(0, "inner") || line.isAt(0, "outer");
    String name = anonymous ? null : line.word("a name").text();
    String inner = line.skip("inner") ? TypeReader.className(line, false) : null;
    String outer = line.skip("outer") ? TypeReader.className(line, false) : null;
    if (inner != null) {
      metadata.node.visitInnerClass(inner, outer, name, access);
    }
  }

  /** {@code .inner_class_spec_attr "Tree$Node" "Tree" "Node" static .end ...} */
  private void readSableInner(TokenLine line) {
    line.expect(".inner_class_spec_attr");
    metadata.node.visitInnerClass(
        line.string("a class"), orNull(line), orNull(line), Directives.flags(line));
  }

  /** {@code .enclosing method Tree/walk()V}, or just the class. */
  private void readEnclosing(TokenLine line) {
    line.usage(".enclosing method Tree/walk()V");
    line.expect("method");
    if (line.remaining() > 0 && line.peek(0).text().contains("(")) {
      Member member = MemberReader.method(line, "Tree");
      metadata.node.visitOuterClass(member.owner(), member.name(), member.descriptor());
    } else {
      metadata.node.visitOuterClass(TypeReader.className(line, false), null, null);
    }
  }

  /** Sable's Jasmin writes a missing name as {@code "null"}. */
  private static @Nullable String orNull(TokenLine line) {
    String name = line.string("a name");
    return name.equals("null") || name.isEmpty() ? null : name;
  }
}
