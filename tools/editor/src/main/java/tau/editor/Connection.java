package tau.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import tau.runtime.DeepStack;

/**
 * JSON-RPC over two streams, from LSP4J's parts. Its ready-made launcher would not answer text that
 * is not JSON, and would make every thread wait for an editor that is slow to read.
 */
final class Connection {
  private final ExecutorService writer = Executors.newSingleThreadExecutor(Connection::daemon);
  private final MessageConsumer outgoing;
  private final RemoteEndpoint endpoint;
  private final StreamMessageProducer incoming;

  Connection(TauLanguageServer server, InputStream in, OutputStream out) {
    Map<String, JsonRpcMethod> methods =
        new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
    methods.putAll(ServiceEndpoints.getSupportedMethods(TauLanguageServer.class));
    MessageJsonHandler json = new MessageJsonHandler(methods);
    MessageConsumer stream = new StreamMessageConsumer(out, json);
    outgoing = message -> writer.execute(() -> stream.consume(message));
    endpoint = new RemoteEndpoint(outgoing, ServiceEndpoints.toEndpoint(server));
    json.setMethodProvider(endpoint);
    incoming =
        new StreamMessageProducer(in, json, endpoint) {
          private String body = "";

          /** LSP4J stops reading at a fault, and would take the rest for the next message. */
          @Override
          protected boolean handleMessage(InputStream input, Headers headers) throws IOException {
            byte[] bytes = input.readNBytes(headers.contentLength);
            body = new String(bytes, UTF_8);
            try {
              return super.handleMessage(new ByteArrayInputStream(bytes), headers);
            } finally {
              body = "";
            }
          }

          @Override
          protected void fireError(Throwable error) {
            ResponseMessage response = new ResponseMessage();
            response.setError(
                new ResponseError(codeFor(body), String.valueOf(error.getMessage()), null));
            outgoing.consume(response);
          }
        };
  }

  /** JSON-RPC tells a text that is not JSON from JSON that is no message. */
  private static ResponseErrorCode codeFor(String body) {
    try {
      new JsonReader(new StringReader(body)).skipValue();
      return ResponseErrorCode.InvalidRequest;
    } catch (IOException notJson) {
      return ResponseErrorCode.ParseError;
    }
  }

  /** It has the deep stack that recursive passes need, and does not keep the process alive. */
  static Thread daemon(Runnable task) {
    Thread thread = new Thread(null, task, "lsp", DeepStack.FOR_COMPILER);
    thread.setDaemon(true);
    return thread;
  }

  LanguageClient client() {
    return ServiceEndpoints.toServiceObject(endpoint, LanguageClient.class);
  }

  /** Completes at the end of the input. */
  CompletableFuture<Void> listen(Lifecycle lifecycle) {
    return CompletableFuture.runAsync(
        () -> incoming.listen(lifecycle.guard(endpoint)), task -> daemon(task).start());
  }

  /** Completes when all that has been sent so far is written. */
  CompletableFuture<Void> flush() {
    return CompletableFuture.runAsync(() -> {}, writer);
  }
}
