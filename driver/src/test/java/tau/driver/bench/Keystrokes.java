package tau.driver.bench;

import static java.util.Objects.requireNonNull;
import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The time from a key to its messages, in a real {@code tau lsp} over its pipes. */
final class Keystrokes implements Section {
  private static final int LINES = 1_000;
  private static final int KEYS_A_ROUND = 40;
  private static final int EDITS = 10_000;

  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private int version;

  @Override
  public String name() {
    return "editor";
  }

  @JsonNotification("textDocument/publishDiagnostics")
  public void publish(PublishDiagnosticsParams params) {
    published.add(params);
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path folder = watch.folder();
    Path program = Files.writeString(folder.resolve("p.tau"), LargeProgram.ofLines(LINES).tau());
    Path smaller =
        Files.writeString(folder.resolve("q.tau"), LargeProgram.ofLines(LINES / 5).tau());
    watch.run(command(TAU, "build", "--output", folder.resolve("build"), smaller));
    List<Path> files = new ArrayList<>(List.of(program, folder.resolve("build/Tau.j")));
    for (String own : List.of("parser/Tau.cup", "lexer/Tau.flex", "lang/Tau.cf")) {
      files.add(Path.of(own).toAbsolutePath());
    }
    Process process =
        new ProcessBuilder(TAU, "lsp").redirectError(ProcessBuilder.Redirect.INHERIT).start();
    ExecutorService reader = Executors.newSingleThreadExecutor();
    try {
      Launcher<LanguageServer> launcher =
          Launcher.createLauncher(
              this,
              LanguageServer.class,
              process.getInputStream(),
              process.getOutputStream(),
              reader,
              null);
      launcher.startListening();
      InitializeParams params = new InitializeParams();
      params.setCapabilities(new ClientCapabilities());
      launcher.getRemoteProxy().initialize(params).join();
      TextDocumentService server = launcher.getRemoteProxy().getTextDocumentService();
      Table table =
          new Table(
              "From a key to its messages, before any search for conflicts",
              "File",
              "Median",
              "95th percentile",
              "tau check");
      for (Path file : files) {
        double[] seconds = type(server, file, watch.rounds() * KEYS_A_ROUND);
        server.didClose(
            new DidCloseTextDocumentParams(new TextDocumentIdentifier(file.toUri().toString())));
        table.row(
            file.getFileName() + ", " + Files.readAllLines(file).size() + " lines",
            Table.time(seconds[seconds.length / 2]),
            Table.time(seconds[seconds.length * 95 / 100]),
            Table.time(
                watch
                    .race(
                        List.of(command("sh", "-c", "exec \"$@\" 2>&1", "sh", TAU, "check", file)))[
                    0]));
      }
      Path small = Path.of("examples/fact.tau").toAbsolutePath();
      long before = liveKilobytes(watch, process);
      type(server, small, EDITS);
      Table.line(
          "%nLive heap: %d KB, and after %d more edits %d KB",
          before, EDITS, liveKilobytes(watch, process));
    } finally {
      process.destroy();
      reader.shutdown();
    }
  }

  /** Types a stray letter at the start of a line and deletes it, by turns; gives sorted times. */
  private double[] type(TextDocumentService server, Path file, int keys) throws IOException {
    String uri = file.toUri().toString();
    String text = Files.readString(file);
    server.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "", ++version, text)));
    awaitMessages();
    int lines = (int) text.lines().count();
    double[] seconds = new double[keys];
    for (int i = 0; i < keys; i++) {
      int line = i / 2 * 37 % lines;
      Range range = new Range(new Position(line, 0), new Position(line, i % 2));
      long start = System.nanoTime();
      server.didChange(
          new DidChangeTextDocumentParams(
              new VersionedTextDocumentIdentifier(uri, ++version),
              List.of(new TextDocumentContentChangeEvent(range, i % 2 == 0 ? "x" : ""))));
      awaitMessages();
      seconds[i] = (System.nanoTime() - start) / 1e9;
    }

    Arrays.sort(seconds);
    return seconds;
  }

  private void awaitMessages() throws IOException {
    try {
      while (requireNonNull(published.poll(1, TimeUnit.MINUTES), "no answer").getVersion()
          != version) {
        // These are the slow messages of an earlier text.
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  /** The histogram follows a full collection, and ends with the total of its bytes. */
  private static long liveKilobytes(Stopwatch watch, Process server) throws IOException {
    Path jcmd = Path.of(JAVA).resolveSibling("jcmd");
    String histogram = watch.run(command(jcmd, server.pid(), "GC.class_histogram")).strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1024;
  }
}
