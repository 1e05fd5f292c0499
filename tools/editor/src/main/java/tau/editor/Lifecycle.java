package tau.editor;

import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;

/**
 * Lets a message through only between {@code initialize} and {@code shutdown}, and if it is whole.
 */
final class Lifecycle {
  private enum Phase {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Map<String, JsonRpcMethod> methods =
      ServiceEndpoints.getSupportedMethods(TauLanguageServer.class);
  private volatile Phase phase = Phase.NEW;

  boolean isShutDown() {
    return phase == Phase.SHUT_DOWN;
  }

  /** LSP4J turns an issue that is thrown here into an error response. */
  MessageConsumer guard(MessageConsumer next) {
    return new ReflectiveMessageValidator(
        message -> {
          if (message instanceof RequestMessage request) {
            admit(request);
            next.consume(message);
          } else if (phase == Phase.RUNNING
              || (message instanceof NotificationMessage note && note.getMethod().equals("exit"))) {
            next.consume(message);
          }
        });
  }

  private void admit(RequestMessage request) {
    JsonRpcMethod method = methods.get(request.getMethod());
    boolean initialises = request.getMethod().equals("initialize");
    if (phase == Phase.NEW && !initialises) {
      throw refusal(
          request, "`initialize` must come first", ResponseErrorCode.ServerNotInitialized);
    } else if (phase == Phase.SHUT_DOWN || (phase == Phase.RUNNING && initialises)) {
      String why = isShutDown() ? "the server is shut down" : "the server is initialized already";
      throw refusal(request, why, ResponseErrorCode.InvalidRequest);
    } else if (method == null || method.isNotification()) {
      throw refusal(request, "there is no such method", ResponseErrorCode.MethodNotFound);
    } else if (request.getParams() == null && method.getParameterTypes().length > 0) {
      throw refusal(request, "the parameters are missing", ResponseErrorCode.InvalidParams);
    }
    phase = request.getMethod().equals("shutdown") ? Phase.SHUT_DOWN : Phase.RUNNING;
  }

  private static MessageIssueException refusal(
      RequestMessage request, String why, ResponseErrorCode code) {
    return new MessageIssueException(request, new MessageIssue(why, code.getValue()));
  }
}
