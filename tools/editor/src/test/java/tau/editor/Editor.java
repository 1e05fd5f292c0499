package tau.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.source.Host;
import tau.workbench.link.ClassPath;

/**
 * A client for tests. It writes and reads the protocol's JSON itself, so that they check what goes
 * over the wire. JSON is written here with single quotes.
 */
final class Editor implements AutoCloseable {
  private static final String CAPABLE =
      "{'textDocument':{'documentSymbol':{'hierarchicalDocumentSymbolSupport':true},'rename':{'prepareSupport':true},"
          + "'codeAction':{'codeActionLiteralSupport':{'codeActionKind':{'valueSet':['quickfix']}}}}}";

  final CompletableFuture<Integer> status = new CompletableFuture<>();

  private final Path folder;
  private final OutputStream toServer;
  private final BlockingQueue<JsonObject> arriving = new LinkedBlockingQueue<>();
  private final List<JsonObject> unclaimed = new ArrayList<>();
  private final Map<String, String> texts = new HashMap<>();
  private int counter;

  Editor(Path folder, Host disk) throws IOException {
    this.folder = folder;
    Pipe up = Pipe.open();
    Pipe down = Pipe.open();
    toServer = Channels.newOutputStream(up.sink());
    TauLanguageServer server =
        new TauLanguageServer(
            disk,
            new ClassPath(List.of()),
            Channels.newInputStream(up.source()),
            Channels.newOutputStream(down.sink()));
    start(() -> status.complete(server.serve()));
    start(() -> listen(new BufferedInputStream(Channels.newInputStream(down.source()))));
  }

  static Editor initialised(Path folder, Host disk) throws IOException {
    Editor editor = new Editor(folder, disk);
    editor.request(
        "initialize",
        "{'processId':null,'rootUri':'" + folder.toUri() + "','capabilities':" + CAPABLE + "}");
    editor.tell("initialized", "{}");
    return editor;
  }

  private static void start(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
  }

  private void listen(InputStream in) {
    try {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          byte[] body = in.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", "")));
          arriving.add(JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject());
          header.setLength(0);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void sendRaw(String body) throws IOException {
    toServer.write(
        ("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body).getBytes(UTF_8));
  }

  private void send(String id, String method, String params) throws IOException {
    sendRaw(
        JsonParser.parseString(
                "{'jsonrpc':'2.0',"
                    + id
                    + "'method':'"
                    + method
                    + "'"
                    + (params.isEmpty() ? "" : ",'params':" + params)
                    + "}")
            .toString());
  }

  void tell(String method, String params) throws IOException {
    send("", method, params);
  }

  /** The whole response, with its result or its error. */
  JsonObject request(String method, String params) throws IOException {
    int id = ++counter;
    send("'id':" + id + ",", method, params);
    return await(
        message -> !message.has("method") && String.valueOf(message.get("id")).equals("" + id));
  }

  JsonObject await(Predicate<JsonObject> wanted) {
    try {
      for (int i = 0; ; i++) {
        if (i == unclaimed.size()) {
          unclaimed.add(requireNonNull(arriving.poll(60, TimeUnit.SECONDS), unclaimed::toString));
        }
        if (wanted.test(unclaimed.get(i))) {
          return unclaimed.remove(i);
        }
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  String uri(String file) {
    return folder.resolve(file).toUri().toString();
  }

  String text(String file) {
    return texts.get(file);
  }

  void open(String file, String text) throws IOException {
    texts.put(file, text);
    tell(
        "textDocument/didOpen",
        "{'textDocument':{'uri':'"
            + uri(file)
            + "','languageId':'','version':0,'text':"
            + new Gson().toJson(text)
            + "}}");
  }

  /** Types over the first place where some words stand, and forgets the messages so far. */
  void type(String file, String old, String typed) throws IOException {
    int start = text(file).indexOf(old);
    String range =
        "{'start':"
            + position(file, start)
            + ",'end':"
            + position(file, start + old.length())
            + "}";
    texts.put(
        file, text(file).substring(0, start) + typed + text(file).substring(start + old.length()));
    unclaimed.clear();
    tell(
        "textDocument/didChange",
        "{'textDocument':{'uri':'"
            + uri(file)
            + "','version':"
            + ++counter
            + "},'contentChanges':[{'range':"
            + range
            + ",'text':"
            + new Gson().toJson(typed)
            + "}]}");
  }

  private String position(String file, int offset) {
    String[] lines = text(file).substring(0, offset).split("\r\n|\r|\n", -1);
    return "{'line':"
        + (lines.length - 1)
        + ",'character':"
        + lines[lines.length - 1].length()
        + "}";
  }

  /**
   * Waits for messages about a file that hold some words; with none, for it to have no messages.
   */
  JsonArray messages(String file, String words) {
    JsonObject published =
        await(
            message ->
                String.valueOf(message.get("params"))
                        .contains(uri(file) + "\",\"diagnostics\":[" + (words.isEmpty() ? "]" : ""))
                    && message.toString().contains(words));
    return published.getAsJsonObject("params").getAsJsonArray("diagnostics");
  }

  /** Asks about the place that {@code ^} marks in some words of a file. */
  JsonObject respond(String method, String file, String words, String more) throws IOException {
    int start = text(file).indexOf(words.replace("^", ""));
    assertTrue(words, start >= 0);
    String at = position(file, start + Math.max(0, words.indexOf('^')));
    String range =
        "{'start':"
            + at
            + ",'end':"
            + (words.isEmpty() ? position(file, text(file).length()) : at)
            + "}";
    return request(
        "textDocument/" + method,
        "{'textDocument':{'uri':'"
            + uri(file)
            + "'},'position':"
            + at
            + ",'range':"
            + range
            + ",'context':{'includeDeclaration':true,'diagnostics':[],'triggerKind':1}"
            + more
            + "}");
  }

  JsonElement ask(String method, String file, String words) throws IOException {
    JsonObject response = respond(method, file, words, "");
    assertTrue(method + " of " + text(file) + ": " + response, response.has("result"));
    return response.get("result");
  }

  /** Some members of each object in a list. */
  static List<String> each(JsonElement list, String... members) {
    return list.getAsJsonArray().asList().stream()
        .map(
            item ->
                Stream.of(members)
                    .map(name -> item.getAsJsonObject().get(name).getAsString())
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  /** Locations as {@code file:line:character}, sorted. */
  static List<String> places(JsonElement locations) {
    return locations.getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(each -> each.get("uri").getAsString().replaceAll(".*/", "") + ":" + start(each))
        .sorted()
        .toList();
  }

  static String start(JsonElement withRange) {
    JsonObject start =
        withRange.getAsJsonObject().getAsJsonObject("range").getAsJsonObject("start");
    return start.get("line") + ":" + start.get("character");
  }

  /** A text after the edits that a workspace edit has for its file. */
  String edited(String file, String text, JsonElement edit) {
    List<JsonElement> edits =
        edit.getAsJsonObject().getAsJsonObject("changes").getAsJsonArray(uri(file)).asList();
    StringBuilder result = new StringBuilder(text);
    edits.stream()
        .map(JsonElement::getAsJsonObject)
        .sorted(Comparator.comparingInt(each -> -offset(text, each, "start")))
        .forEach(
            each ->
                result.replace(
                    offset(text, each, "start"),
                    offset(text, each, "end"),
                    each.get("newText").getAsString()));
    return result.toString();
  }

  private static int offset(String text, JsonObject edit, String end) {
    JsonObject position = edit.getAsJsonObject("range").getAsJsonObject(end);
    int offset = 0;
    for (int line = position.get("line").getAsInt(); line > 0; line--) {
      offset = text.indexOf('\n', offset) + 1;
    }
    return offset + position.get("character").getAsInt();
  }

  /** Applies the first quick fix that is offered at some words. */
  void quickFix(String file, String words) throws IOException {
    JsonObject action = ask("codeAction", file, words).getAsJsonArray().get(0).getAsJsonObject();
    type(file, text(file), edited(file, text(file), action.get("edit")));
  }

  /** The coloured words of a file, each with its token type. */
  List<String> colours(String file) throws IOException {
    int[] data =
        new Gson()
            .fromJson(
                ask("semanticTokens/full", file, "").getAsJsonObject().get("data"), int[].class);
    String[] lines = text(file).split("\r\n|\r|\n", -1);
    List<String> words = new ArrayList<>();
    for (int i = 0, line = 0, column = 0; i < data.length; i += 5) {
      assertTrue("tokens overlap", i == 0 || data[i] > 0 || data[i + 1] >= data[i - 3]);
      line += data[i];
      column = data[i + 1] + (data[i] == 0 ? column : 0);
      words.add(
          lines[line].substring(column, column + data[i + 2])
              + " "
              + Colours.LEGEND.getTokenTypes().get(data[i + 3]));
    }
    return words;
  }

  @Override
  public void close() throws IOException {
    toServer.close();
  }
}
