package tau.explorer;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import tau.explorer.RecordedRun.EndKind;
import tau.explorer.RecordedRun.RunEnding;
import tau.run.VmProgram;
import tau.runtime.Redirection;
import tau.runtime.Stop;
import tau.source.Rejection;
import tau.vm.CapturedText;
import tau.vm.Halt;
import tau.vm.Machine;

/**
 * Runs programs on the stack VM, and says how they ended.
 *
 * @param input gives the same standard input for each run
 * @param limit the most steps that are recorded
 */
public record RunRecorder(List<String> arguments, Supplier<InputStream> input, long limit) {
  /** How long a run may be that is not recorded. */
  private static final long MAX_UNRECORDED = 20_000_000;

  RecordedRun record(VmProgram program, Bytecode.RowIndex rows) {
    StepTable steps = new StepTable(rows, program.notations(), limit);
    CapturedText result = new CapturedText();
    RunEnding ending =
        run(program, () -> program.watched(steps, Machine.NO_LIMIT), result, steps.errors);
    return steps.toRun(result.take(true), ending);
  }

  RunTranscript transcribe(VmProgram program) {
    CapturedText output = new CapturedText();
    Machine machine = Machine.counting(program.classes(), program.library(), MAX_UNRECORDED);
    RunEnding ending = run(program, () -> machine, output, OutputStream.nullOutputStream());
    return RunTranscript.of(output.take(true), ending, machine.counts().total());
  }

  /** A watched machine is made after the streams are redirected, since it later restores them. */
  private RunEnding run(
      VmProgram program, Supplier<Machine> machine, OutputStream output, OutputStream errors) {
    try (Redirection streams = new Redirection()) {
      streams.in(input.get());
      streams.out(output);
      streams.err(errors);
      return run(program, machine.get());
    }
  }

  private RunEnding run(VmProgram program, Machine machine) {
    try {
      program.run(machine, arguments.toArray(new String[0]));
      return new RunEnding(EndKind.FINISHED, 0, "", "");
    } catch (Rejection noEntry) {
      return notStarted(Stop.REJECTED, noEntry.diagnostics().get(0).message());
    } catch (Stop stop) {
      return ending(stop, machine);
    }
  }

  private RunEnding ending(Stop stop, Machine machine) {
    String message = String.valueOf(stop.getMessage()).replaceAll("\\e\\[[0-9;]*m", "");
    String cause = message.lines().findFirst().orElse("").replaceFirst("^.*?error: ", "");
    Halt halt = machine.halt();
    Halt.Reason reason = halt == null ? null : halt.reason();
    if (reason == Halt.Reason.ABANDONED || reason == Halt.Reason.STEP_LIMIT) {
      String remark = "the recording stops after " + limit + " steps; --max-steps sets that";
      return new RunEnding(EndKind.CUT, 0, remark, "");
    } else if (message.isEmpty()) {
      String remark = "the program exited with status " + stop.status();
      return new RunEnding(EndKind.FINISHED, stop.status(), remark, "");
    } else if (machine.counts().total() == 0) {
      return notStarted(stop.status(), message.replaceFirst("^error: ", ""));
    }
    return new RunEnding(EndKind.FAILED, stop.status(), message, cause);
  }

  /** With no arguments, no run was asked for, and a page without one is no failure. */
  private RunEnding notStarted(int status, String reason) {
    int own = arguments.isEmpty() ? 0 : status;
    return new RunEnding(EndKind.NOT_STARTED, own, "no run was recorded: " + reason, reason);
  }
}
