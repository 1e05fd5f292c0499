package tau.workbench.disassemble;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import tau.jasmin.code.Names;
import tau.jasmin.print.Listing;
import tau.jasmin.print.Syntax;
import tau.util.Lists;

/** Prints signatures, annotations and the nesting of classes, in classic Jasmin's directives. */
final class MetadataPrinter {
  private static final String INDENT = "    ";

  /** The classes in which ASM holds the values of annotations. */
  private static final List<String> BOXES =
      List.of(
          "Boolean",
          "Byte",
          "Character",
          "Short",
          "Integer",
          "Long",
          "Float",
          "Double",
          "String",
          "Type",
          "String[]",
          "AnnotationNode");

  /** The tag of each of the boxes (JVM specification, 4.7.16.1). */
  private static final String TAGS = "ZBCSIJFDsce@";

  private final List<String> lines = new ArrayList<>();
  private final Set<String> inexpressible;

  /** Adds to {@code inexpressible} a phrase for each kind of thing that has to be left out. */
  MetadataPrinter(Set<String> inexpressible) {
    this.inexpressible = inexpressible;
  }

  Listing.Extras of(ClassNode type) {
    signature(type.signature);
    if (type.outerClass != null) {
      String method = type.outerMethod == null ? "" : "/" + type.outerMethod + type.outerMethodDesc;
      lines.add(".enclosing method " + Syntax.name(type.outerClass + method));
    }
    common(type.access, type.visibleAnnotations, type.invisibleAnnotations);
    if (type.sourceDebug != null) {
      lines.add(".debug " + Syntax.constant(type.sourceDebug));
    }
    for (InnerClassNode each : type.innerClasses) {
      if ((each.name + "$").startsWith(type.name + "$")) {
        inner(each);
      }
    }
    return new Listing.Extras(synthetic(type.access), lines);
  }

  Listing.Extras of(FieldNode field) {
    signature(field.signature);
    common(field.access, field.visibleAnnotations, field.invisibleAnnotations);
    if (!lines.isEmpty()) {
      lines.replaceAll(line -> INDENT + line);
      lines.add(".end field");
    }
    return new Listing.Extras(synthetic(field.access), lines);
  }

  Listing.Extras of(MethodNode method) {
    signature(method.signature);
    common(method.access, method.visibleAnnotations, method.invisibleAnnotations);
    parameters("visibleparam ", method.visibleParameterAnnotations);
    parameters("invisibleparam ", method.invisibleParameterAnnotations);
    if (List.of().equals(method.annotationDefault)) {
      inexpressible.add("an empty array in an annotation");
    } else if (method.annotationDefault != null) {
      lines.add(".annotation default");
      element(INDENT, "", method.annotationDefault);
      lines.add(".end annotation");
    }
    lines.replaceAll(line -> INDENT + line);
    String bridge = (method.access & Opcodes.ACC_BRIDGE) == 0 ? "" : "bridge ";
    String varargs = (method.access & Opcodes.ACC_VARARGS) == 0 ? "" : "varargs ";
    return new Listing.Extras(bridge + varargs + synthetic(method.access), lines);
  }

  private static String synthetic(int access) {
    return (access & Opcodes.ACC_SYNTHETIC) == 0 ? "" : "synthetic ";
  }

  private void signature(@Nullable String signature) {
    if (signature != null) {
      lines.add(".signature " + Syntax.constant(signature));
    }
  }

  private void common(
      int access,
      @Nullable List<AnnotationNode> visible,
      @Nullable List<AnnotationNode> invisible) {
    if ((access & Opcodes.ACC_DEPRECATED) != 0) {
      lines.add(".deprecated");
    }
    annotations("visible", visible);
    annotations("invisible", invisible);
  }

  private void inner(InnerClassNode inner) {
    String kind = Modifier.isInterface(inner.access) ? ".inner interface " : ".inner class ";
    String access = Syntax.access(inner.access & ~Modifier.INTERFACE) + synthetic(inner.access);
    String name =
        inner.innerName == null || inner.innerName.isEmpty() ? "" : word(inner.innerName) + " ";
    String outer = inner.outerName == null ? "" : " outer " + word(inner.outerName);
    lines.add(kind + access + name + "inner " + word(inner.name) + outer);
  }

  private void parameters(String kind, @Nullable List<AnnotationNode> @Nullable [] parameters) {
    for (int i = 0; parameters != null && i < parameters.length; i++) {
      annotations(kind + (i + 1), parameters[i]);
    }
  }

  private void annotations(String kind, @Nullable List<AnnotationNode> annotations) {
    for (AnnotationNode each : annotations == null ? List.<AnnotationNode>of() : annotations) {
      lines.add(".annotation " + kind + " " + Syntax.name(each.desc));
      elements("", each);
    }
  }

  /** ASM lists the names and the values by turns. */
  private void elements(String indent, AnnotationNode annotation) {
    for (int i = 0; annotation.values != null && i < annotation.values.size(); i += 2) {
      element(
          indent + INDENT,
          word((String) annotation.values.get(i)) + " ",
          annotation.values.get(i + 1));
    }
    lines.add(indent + ".end annotation");
  }

  private void element(String indent, String name, Object value) {
    List<?> values = value instanceof List<?> array ? array : List.of(value);
    if (values.isEmpty()) {
      inexpressible.add("an empty array in an annotation");
      return;
    }
    Object first = values.get(0);
    char tag = TAGS.charAt(BOXES.indexOf(first.getClass().getSimpleName()));
    String start = indent + name + (value instanceof List<?> ? "[" : "") + tag;
    if (first instanceof AnnotationNode nested) {
      for (int i = 0; i < values.size(); i++) {
        lines.add(
            (i == 0 ? start + " " + Syntax.name(nested.desc) + " = " : indent) + ".annotation");
        elements(indent, (AnnotationNode) values.get(i));
      }
      return;
    }
    String type = first instanceof String[] constant ? " " + Syntax.name(constant[0]) : "";
    lines.add(start + type + " = " + Lists.join(" ", values, MetadataPrinter::value));
  }

  private static String value(Object value) {
    if (value instanceof String[] constant) {
      return word(constant[1]);
    } else if (value instanceof Boolean truth) {
      return truth ? "1" : "0";
    } else if (value instanceof Character letter) {
      return Integer.toString(letter);
    }
    return value instanceof Type type ? Syntax.name(type.getDescriptor()) : Syntax.constant(value);
  }

  private static String word(String name) {
    return Names.isReserved(name) ? "'" + name + "'" : Syntax.name(name);
  }
}
