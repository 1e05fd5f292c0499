package tau.editor.model;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.print.Syntax;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassInfo;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;
import tau.workbench.read.JasminFile;
import tau.workbench.read.JasminReader;
import tau.workbench.read.TextEdits;

/** Completes a line of Jasmin by its first word: a mnemonic, label, class, member or descriptor. */
final class JasminSuggestions {
  private static final List<String> TYPES =
      List.of("I", "J", "F", "D", "Z", "C", "B", "S", "V", "[I", "[" + Descriptors.STRING);

  private final JasminFile file;
  private final Classes classes;
  private final Span word;
  private final List<FileModel.Suggestion> found = new ArrayList<>();

  private JasminSuggestions(JasminFile file, Classes classes, Span word) {
    this.file = file;
    this.classes = classes;
    this.word = word;
  }

  static Span wordAt(Source source, int offset) {
    String text = source.text();
    int start = offset;
    int end = offset;
    while (start > 0 && text.charAt(start - 1) > ' ') {
      start--;
    }
    while (end < text.length() && text.charAt(end) > ' ') {
      end++;
    }
    return source.span(start, end);
  }

  static List<FileModel.Suggestion> at(JasminFile file, Classes classes, int offset) {
    Source source = file.source();
    Span word = source.span(wordAt(source, offset).start(), offset);
    String before = source.span(source.lineSpan(word.line()).start(), word.start()).text().strip();
    JasminSuggestions suggestions = new JasminSuggestions(file, classes, word);
    if (!(" " + before + " " + word.text()).contains(" ;") && !before.contains("\"")) {
      suggestions.collect(before.isEmpty() ? List.of() : List.of(before.split("\\s+")));
    }
    return suggestions.found;
  }

  private void collect(List<String> before) {
    if (before.isEmpty()) {
      JasminReader.directives().forEach(each -> add(each, Role.KEYWORD, ""));
      Stream.of(Opcode.values())
          .forEach(each -> add(each.mnemonic(), Role.KEYWORD, each.description()));
      return;
    }
    String first = before.get(0);
    Opcode opcode = JasminReader.opcode(first);
    Form form = opcode == null || before.size() > 1 ? Form.NONE : opcode.form();
    if (word.text().contains("(") && first.equals(".method")) {
      addTypes(nextType());
    } else if (first.equals(".field") || first.equals(".var")) {
      addTypes(word);
    } else if (form == Form.LABEL
        || List.of("from", "to", "using", ":").contains(Lists.last(before))) {
      addLabels();
    } else if (form == Form.CLASS || first.matches("\\.(super|implements|throws|catch)")) {
      classes.names().forEach(name -> add(name, Role.CLASS, ""));
    } else if (opcode != null
        && (form == Form.FIELD || form == Form.METHOD || form == Form.INTERFACE_METHOD)) {
      addMembers(opcode);
    }
  }

  private void add(String text, Role role, String detail) {
    found.add(new FileModel.Suggestion(word, text, role, detail));
  }

  /** The part of a descriptor after its last whole type. */
  private Span nextType() {
    Matcher whole =
        Pattern.compile("[^(]*\\((?:\\[*+(?:[IJFDZCBS]|L[^;]*;)|\\))*+").matcher(word.text());
    return TextEdits.part(word, whole.lookingAt() ? whole.end() : 0, word.text().length());
  }

  private void addTypes(Span place) {
    for (String type : Lists.concat(TYPES, Lists.map(classes.names(), Descriptors::ofClass))) {
      found.add(new FileModel.Suggestion(place, type, Role.TYPE, Descriptors.inWords(type)));
    }
  }

  private void addLabels() {
    for (MethodDef method : Lists.flatMap(file.classes(), ClassDef::methods)) {
      if (word.startsIn(JasminMentions.whole(method))) {
        method.code().labels().keySet().forEach(name -> add(name, Role.LABEL, ""));
      }
    }
  }

  /** The members of the class that has been typed, or else of this file's, and other classes. */
  private void addMembers(Opcode opcode) {
    String typed = word.text().split("\\(", 2)[0];
    String owner = typed.substring(0, Math.max(0, typed.lastIndexOf('/')));
    if (owner.isEmpty() || classes.find(owner) == null) {
      classes.names().forEach(name -> add(name + "/", Role.CLASS, ""));
      file.classes().forEach(type -> addMembers(opcode, type.name()));
    } else {
      addMembers(opcode, owner);
    }
  }

  private void addMembers(Opcode opcode, String owner) {
    Set<String> seen = new HashSet<>();
    for (ClassInfo type : classes.supertypes(owner)) {
      for (Declared each : Lists.flatMap(type.members().values(), overloads -> overloads)) {
        boolean constructor =
            each.name().equals("<init>")
                && opcode == Opcode.INVOKESPECIAL
                && type.name().equals(owner);
        if (each.isMethod() == opcode.isCall()
            && each.is(Modifier.STATIC) != opcode.pops().startsWith("A")
            && (constructor || !each.name().startsWith("<"))
            && (each.span().isUsers() || each.is(Modifier.PUBLIC) || !owner.startsWith("java/"))
            && seen.add(each.signature())) {
          Instruction use =
              new Instruction(opcode, new Member(owner, each.name(), each.descriptor()), word);
          String operand = Syntax.of(use).substring(opcode.mnemonic().length() + 1);
          add(operand, each.isMethod() ? Role.METHOD : Role.FIELD, JasminModel.inJava(each));
        }
      }
    }
  }
}
