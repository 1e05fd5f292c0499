package tau.editor.model;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.Classes;
import tau.workbench.read.JasminFile;
import tau.workbench.read.TextEdits;

/** Finds the classes, fields, methods and labels that a Jasmin file names, with their places. */
final class JasminMentions {
  private final Classes classes;
  private final List<Mention> mentions = new ArrayList<>();

  JasminMentions(Classes classes) {
    this.classes = classes;
  }

  List<Mention> in(JasminFile file) {
    for (ClassDef type : file.classes()) {
      addClass(type.span(), type.name());
      addClass(type.parent().span(), type.parent().name());
      type.interfaces().forEach(each -> addClass(each.span(), each.name()));
      for (FieldDef field : type.fields()) {
        addMember(field.span(), new Member(type.name(), field.name(), field.descriptor()));
      }
      for (MethodDef method : type.methods()) {
        addMember(method.span(), new Member(type.name(), method.name(), method.descriptor()));
        addCode(method);
      }
    }
    file.labelUses().forEach(use -> mentions.add(labelMention(use.span(), use.label())));
    return Lists.filter(mentions, each -> each.span().isUsers());
  }

  static Span whole(MethodDef method) {
    Span end = method.code().end();
    return end.start() > method.span().start() ? method.span().to(end) : method.span();
  }

  /**
   * A name that stands whole in a line, after its first word; else the line, if escapes hide it.
   */
  static Span nameIn(Span line, String name) {
    String text = line.text().replace('.', '/');
    for (int at = text.indexOf(name, 2); at > 0; at = text.indexOf(name, at + 1)) {
      int end = at + name.length();
      if (!Character.isJavaIdentifierPart(text.charAt(at - 1))
          && (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end)))) {
        return TextEdits.part(line, at, end);
      }
    }
    return line;
  }

  private void addCode(MethodDef method) {
    for (Statement statement : method.code().statements()) {
      if (statement instanceof Label label) {
        mentions.add(labelMention(label.span(), label.span()));
      } else if (statement instanceof Instruction use && use.operand() instanceof Member member) {
        Span owner = addClass(use.span(), member.owner());
        Span rest = owner.source().span(owner.end() - 1, use.span().end());
        addMember(owner.end() < use.span().end() ? rest : use.span(), member);
      } else if (statement instanceof Instruction use
          && use.operand() instanceof Operand.ClassName type) {
        addClass(use.span(), type.name());
      }
    }
  }

  private static Mention labelMention(Span span, Span label) {
    return new Mention(span, label.source().name() + ":" + label.start(), Role.LABEL, label);
  }

  private Span addClass(Span line, String name) {
    Span span = nameIn(line, name);
    JasminFile home = name.startsWith("[") ? null : classes.fileOf(name);
    ClassDef type = home == null ? null : Lists.find(home.classes(), it -> it.name().equals(name));
    add(span, line, name, Role.CLASS, type == null ? Span.NONE : nameIn(type.span(), name));
    return span;
  }

  /** An inherited member is the one that its superclass declares. */
  private void addMember(Span line, Member member) {
    Declared found = classes.resolve(member);
    String owner = found == null ? member.owner() : found.owner();
    String key = owner + "/" + member.name() + " " + member.descriptor();
    Span declaration = found == null ? Span.NONE : nameIn(found.span(), member.name());
    Role role = member.descriptor().startsWith("(") ? Role.METHOD : Role.FIELD;
    add(nameIn(line, member.name()), line, key, role, declaration);
  }

  /** Folders of tests hold many classes of one name, so a key has its declaration's file too. */
  private void add(Span span, Span line, String key, Role role, Span declaration) {
    if (!span.equals(line)) {
      mentions.add(new Mention(span, declaration.source().name() + " " + key, role, declaration));
    }
  }
}
