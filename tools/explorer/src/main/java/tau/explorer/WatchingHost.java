package tau.explorer;

import java.util.List;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Source;
import tau.source.Span;

/** Has each file watched that the compiler asks for, even one that it then cannot read. */
public record WatchingHost(Host host, WatchedFiles watched) implements Host {
  @Override
  public Source read(String path) {
    watched.addText(path);
    return host.read(path);
  }

  @Override
  public String realPath(String path) {
    return host.realPath(path);
  }

  @Override
  public Source prelude(String module) {
    return host.prelude(module);
  }

  @Override
  public String grammar() {
    return host.grammar();
  }

  @Override
  public List<JavaSignature> staticMethods(String className, Span use) {
    return host.staticMethods(className, use);
  }
}
