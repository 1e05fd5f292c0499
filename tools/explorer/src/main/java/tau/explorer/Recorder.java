package tau.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import tau.run.VmProgram;
import tau.runtime.Stop;
import tau.source.Rejection;
import tau.source.Source;
import tau.vm.Halt;
import tau.vm.Machine;

/** Runs a program on the stack VM, for at most {@code limit} steps, and says how it ended. */
public record Recorder(List<String> arguments, long limit) {
  List<String> command(Source file) {
    return Stream.concat(Stream.of(file.name()), arguments.stream()).toList();
  }

  Run record(VmProgram program, Bytecode.Rows rows) {
    StepTable steps = new StepTable(rows);
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    PrintStream realOutput = System.out;
    System.setOut(new PrintStream(result, true, UTF_8));
    try {
      Run.Ending ending = run(program, steps);
      return steps.toRun(result.toString(UTF_8), ending);
    } finally {
      System.setOut(realOutput);
    }
  }

  private Run.Ending run(VmProgram program, StepTable steps) {
    Machine machine = Machine.watched(program.classes(), program.library(), limit, steps);
    try {
      program.run(machine, arguments.toArray(new String[0]));
      return new Run.Ending(Run.Kind.FINISHED, 0, "");
    } catch (Rejection noEntry) {
      return notStarted(Stop.REJECTED, noEntry.diagnostics().get(0).message());
    } catch (Stop stop) {
      return ending(stop, machine);
    }
  }

  private Run.Ending ending(Stop stop, Machine machine) {
    String message = withoutColour(String.valueOf(stop.getMessage()));
    Halt halt = machine.halt();
    if (halt != null && halt.reason() == Halt.Reason.STEP_LIMIT) {
      return new Run.Ending(
          Run.Kind.CUT, 0, "the recording stops after " + limit + " steps; --max-steps sets that");
    } else if (message.isEmpty()) {
      return new Run.Ending(
          Run.Kind.FINISHED, stop.status(), "the program exited with status " + stop.status());
    } else if (machine.counts().total() == 0) {
      return notStarted(stop.status(), message.replaceFirst("^error: ", ""));
    }
    return new Run.Ending(Run.Kind.FAILED, stop.status(), message);
  }

  /** With no arguments, no run was asked for, and a page without one is no failure. */
  private Run.Ending notStarted(int status, String reason) {
    return new Run.Ending(
        Run.Kind.NOT_STARTED, arguments.isEmpty() ? 0 : status, "no run was recorded: " + reason);
  }

  private static String withoutColour(String message) {
    return message.replaceAll("\\e\\[[0-9;]*m", "");
  }
}
