package tau.explorer;

import java.util.List;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.run.JasminRun;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;
import tau.workbench.read.JasminFile;

/** Explores a Jasmin file and the neighbours that it uses. It runs only if it has no errors. */
public final class JasminExplorer {
  private JasminExplorer() {}

  public static Exploration explore(Source main, ClassPath classPath, Recorder recorder) {
    JasminProgram program = JasminProgram.load(List.of(main), classPath);
    Sheet sheet = new Sheet(program.files().stream().map(JasminFile::source).toList());
    List<ClassDef> classes =
        program.files().stream().flatMap(file -> file.classes().stream()).toList();
    Bytecode.Rows rows =
        (owner, method, index) ->
            sheet.row(((Instruction) method.code().statements().get(index)).span());
    Contents contents =
        new Contents(
            recorder.command(main),
            null,
            Finding.of(program.diagnostics(), sheet),
            List.of(),
            new Bytecode(false, sheet.text(), Bytecode.methods(classes, rows, sheet)),
            null,
            program.hasErrors() ? null : recorder.record(new JasminRun(program).forVm(), rows));
    return new Exploration(sheet.files(), program.diagnostics(), contents);
  }
}
