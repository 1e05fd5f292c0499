package tau.editor.model;

import java.io.File;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassInfo.Declared;
import tau.workbench.link.ClassPath;
import tau.workbench.link.Classes;
import tau.workbench.link.Subtyping;
import tau.workbench.read.JasminFile;
import tau.workbench.read.JasminReader;

/** A {@code .j} file, as the workbench sees it among its neighbours. */
final class JasminModel extends FileModel {
  private final JasminProgram program;
  private final JasminFile file;
  private final Classes classes;

  JasminModel(Source source, Host host, ClassPath classPath) {
    super(source, host);
    this.program = JasminProgram.among(List.of(source), classPath, host::read);
    this.file = program.files().get(0);
    this.classes = program.workspace().seenFrom(file);
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return Lists.map(program.diagnostics(), Diagnostic::strictly);
  }

  @Override
  List<Mention> findMentions() {
    return new JasminMentions(classes).in(file);
  }

  @Override
  public List<String> relatives(List<Path> roots) {
    return Language.JASMIN.filesIn(new File(source.name()).getParentFile(), 1);
  }

  @Override
  public List<OutlineEntry> outline() {
    return Lists.map(file.classes(), JasminModel::entry);
  }

  private static OutlineEntry entry(ClassDef type) {
    List<OutlineEntry> members = Lists.map(type.fields(), JasminModel::entry);
    type.methods().forEach(method -> members.add(entry(method)));
    Span whole = members.isEmpty() ? type.span() : type.span().to(Lists.last(members).whole());
    Span name = JasminMentions.nameIn(type.span(), type.name());
    return new OutlineEntry(type.name(), "", Role.CLASS, whole, name, members);
  }

  private static OutlineEntry entry(FieldDef field) {
    Span name = JasminMentions.nameIn(field.span(), field.name());
    return new OutlineEntry(
        field.name(), field.descriptor(), Role.FIELD, field.span(), name, List.of());
  }

  private static OutlineEntry entry(MethodDef method) {
    List<OutlineEntry> labels =
        Lists.map(
            Lists.only(Label.class, method.code().statements()),
            label -> OutlineEntry.leaf(label.name(), "", Role.LABEL, label.span()));
    Span name = JasminMentions.nameIn(method.span(), method.name());
    Span whole = JasminMentions.whole(method);
    return new OutlineEntry(method.name(), method.descriptor(), Role.METHOD, whole, name, labels);
  }

  @Override
  public List<Highlight> highlights() {
    return Highlighter.JASMIN.highlights(source);
  }

  /** The operand stack after each instruction that can run, with its top last. */
  @Override
  public List<Inlay> inlays() {
    List<Inlay> inlays = new ArrayList<>();
    for (ClassDef type : file.classes()) {
      for (MethodDef method : type.methods()) {
        Frames frames = Frames.of(type.name(), method, new Subtyping(classes));
        for (int i = 0; i < method.code().statements().size(); i++) {
          FrameState after = frames.after(i);
          if (after != null
              && method.code().statements().get(i) instanceof Instruction instruction) {
            inlays.add(new Inlay(instruction.span(), after.stack().inWords()));
          }
        }
      }
    }
    return inlays;
  }

  @Override
  public Optional<Tooltip> explain(int offset) {
    Span word = JasminSuggestions.wordAt(source, offset);
    Opcode opcode = JasminReader.opcode(word.text());
    if (opcode != null && mentionAt(offset).isEmpty()) {
      String syntax = (opcode.mnemonic() + " " + opcode.form().syntax()).strip();
      String prose = "It " + opcode.description() + ".\n\nStack: " + opcode.effect();
      return Optional.of(new Tooltip(word, syntax, prose));
    }
    return file.classes().stream()
        .flatMap(type -> type.methods().stream())
        .flatMap(method -> method.code().instructions().stream())
        .filter(each -> word.startsIn(each.span()) && each.operand() instanceof Member)
        .map(each -> classes.resolve(each.member()))
        .filter(Objects::nonNull)
        .findFirst()
        .map(found -> new Tooltip(word, inJava(found), "Declared in `" + found.owner() + "`."));
  }

  /** {@code public static int max(int, int)} */
  static String inJava(Declared member) {
    String descriptor = member.descriptor();
    int mask = member.isMethod() ? Modifier.methodModifiers() : Modifier.fieldModifiers();
    String type = Descriptors.inWords(Descriptors.result(descriptor));
    String head = Syntax.access(member.access() & mask) + type + " " + member.name();
    if (!member.isMethod()) {
      return head;
    }
    String parameters = Lists.join(", ", Descriptors.parameters(descriptor), Descriptors::inWords);
    return head + "(" + parameters + ")";
  }

  @Override
  public List<Suggestion> suggestions(int offset) {
    return JasminSuggestions.at(file, classes, offset);
  }
}
