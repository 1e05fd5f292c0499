package tau.explorer;

import tau.host.ForwardingHost;
import tau.source.Host;
import tau.source.Source;

/** Has each file watched that the compiler asks for, even one that it then cannot read. */
public record WatchingHost(Host host, WatchedFiles watched) implements ForwardingHost {
  @Override
  public Source read(String path) {
    watched.addText(path);
    return host.read(path);
  }
}
