package tau.host;

import java.util.List;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Span;

/** Reads files in a way of its own, and leaves all else to another host. */
public interface ForwardingHost extends Host {
  Host host();

  @Override
  default String realPath(String path) {
    return host().realPath(path);
  }

  @Override
  default String resource(String name) {
    return host().resource(name);
  }

  @Override
  default List<JavaSignature> staticMethods(String className, Span use) {
    return host().staticMethods(className, use);
  }
}
