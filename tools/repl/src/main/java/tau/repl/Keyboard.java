package tau.repl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.FileNameCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads entries from a terminal, with JLine's editing, history and completion. */
final class Keyboard {
  private final Repl repl;

  Keyboard(Repl repl) {
    this.repl = repl;
  }

  void run(String name) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      terminal.handle(Terminal.Signal.INT, signal -> Interrupts.request(true));
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new EntryParser())
              .completer(this::complete)
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P | ")
              .variable(LineReader.HISTORY_FILE, Path.of(home(), "." + name + "_history"))
              .build();
      System.out.println("Enter :help for help, or Ctrl-D to leave.");
      System.out.flush();
      while (!repl.hasQuit()) {
        try {
          repl.answer(reader.readLine(name + "> "));
        } catch (UserInterruptException dropped) {
          terminal.flush();
        } catch (EndOfFileException end) {
          return;
        }
      }
    }
  }

  private static String home() {
    return System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
  }

  @SuppressWarnings("deprecation") // Its successor is in a far larger part of JLine.
  private void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    if (line.line().startsWith(":l") && line.wordIndex() > 0) {
      new FileNameCompleter().complete(reader, line, candidates);
    } else {
      repl.words()
          .forEach(
              word -> candidates.add(new Candidate(word, word, null, null, null, null, false)));
    }
  }

  /** Cuts a line into names, and asks for more while it is unfinished. An empty line gives up. */
  private final class EntryParser extends DefaultParser {
    EntryParser() {
      setEscapeChars(new char[0]);
      setQuoteChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE && !line.endsWith("\n") && needsMore(line)) {
        throw new EOFError(-1, -1, "unfinished");
      }
      return super.parse(line, cursor, context);
    }

    /** An entry of several lines also waits while an else or a constructor could follow. */
    private boolean needsMore(String entry) {
      return repl.isUnfinished(entry)
          || (entry.contains("\n")
              && (repl.isUnfinished(entry + "\nelse") || repl.isUnfinished(entry + "\n|")));
    }

    @Override
    public boolean isDelimiterChar(CharSequence line, int at) {
      char c = line.charAt(at);
      if (line.toString().startsWith(":l")) {
        return Character.isWhitespace(c);
      }
      return !(Character.isLetterOrDigit(c) || c == '_' || c == '\'' || (c == ':' && at == 0));
    }
  }
}
