package tau.explorer;

import tau.source.Host;
import tau.source.Source;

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
  public ClassLoader classPath() {
    return host.classPath();
  }
}
