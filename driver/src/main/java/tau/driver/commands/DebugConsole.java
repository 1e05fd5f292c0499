package tau.driver.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import tau.host.Messages;
import tau.vm.debug.Debugger;
import tau.vm.debug.DebuggerCommand;

/** The debugger's lines of input, from a terminal or a pipe. */
abstract class DebugConsole implements Debugger.Console, Closeable {
  /** Taken now, as the VM captures {@code System.out} while the program runs. */
  final PrintStream out = System.out;

  @SuppressWarnings("SystemConsoleNull") // JDK 22 to 24 always have one; JLine copes with that.
  static DebugConsole open() throws IOException {
    return System.console() != null && Messages.onTerminal() ? new Edited() : new Piped();
  }

  /** Says what Ctrl-C does while the program runs. */
  void onInterrupt(Runnable action) {}

  @Override
  public void close() throws IOException {}

  /** Hands over one line at a time, so that a program that buffers cannot swallow commands. */
  final InputStream asProgramInput() {
    return new InputStream() {
      private InputStream line = InputStream.nullInputStream();
      private boolean ended;

      @Override
      public int read() throws IOException {
        return current().read();
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        return length == 0 ? 0 : current().read(bytes, offset, length);
      }

      private InputStream current() throws IOException {
        if (line.available() == 0 && !ended) {
          String text = readLine("(input) ");
          ended = text == null;
          line = new ByteArrayInputStream((ended ? "" : text + "\n").getBytes(UTF_8));
        }
        return line;
      }
    };
  }

  /** Echoes what it reads, so that the output reads like a session. */
  private static final class Piped extends DebugConsole {
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    @Override
    public @Nullable String readLine(String prompt) {
      try {
        out.flush();
        String line = in.readLine();
        out.print(line == null ? "" : prompt + line + "\n");
        return line;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** With editing, history and completion. */
  private static final class Edited extends DebugConsole {
    private final Terminal terminal;
    private final LineReader reader;

    Edited() throws IOException {
      terminal = TerminalBuilder.builder().provider("exec").encoding(UTF_8).dumb(true).build();
      reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .completer(new StringsCompleter(DebuggerCommand.words()))
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .build();
    }

    @Override
    public @Nullable String readLine(String prompt) {
      out.flush();
      try {
        return reader.readLine(prompt);
      } catch (UserInterruptException e) {
        return readLine(prompt); // Ctrl-C drops the line that was being typed.
      } catch (EndOfFileException e) {
        return null;
      }
    }

    @Override
    void onInterrupt(Runnable action) {
      terminal.handle(Terminal.Signal.INT, signal -> action.run());
    }

    @Override
    public void close() throws IOException {
      terminal.close();
    }
  }
}
