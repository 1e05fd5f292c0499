package tau.explorer;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.run.JasminRun;
import tau.run.VmProgram;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.check.JasminProgram;
import tau.workbench.read.JasminFile;

/** Jasmin that was read and checked, as its files were written. */
record JasminListing(JasminProgram program, Sheet sheet) implements Bytecode.RowIndex {
  JasminListing(JasminProgram program) {
    this(program, new Sheet(Lists.map(program.files(), JasminFile::source)));
  }

  @Override
  public int of(ClassDef owner, MethodDef method, int index) {
    return sheet.row(((Instruction) method.code().statements().get(index)).span());
  }

  Bytecode bytecode(String title, Function<MethodDef, List<Span>> origins, Sheet source) {
    List<ClassDef> classes = Lists.flatMap(program.files(), JasminFile::classes);
    List<Bytecode.MethodGraph> methods = Bytecode.methods(classes, this, origins, source);
    return new Bytecode(title, sheet.text(), methods, Finding.of(program.diagnostics(), sheet));
  }

  /** It runs only if it has no errors. */
  @Nullable RecordedRun record(RunRecorder recorder) {
    return program.hasErrors() ? null : recorder.record(forVm(), this);
  }

  VmProgram forVm() {
    return new JasminRun(program).forVm();
  }
}
