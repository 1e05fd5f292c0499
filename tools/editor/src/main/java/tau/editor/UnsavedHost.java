package tau.editor;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tau.host.ForwardingHost;
import tau.source.Host;
import tau.source.Source;

/** The files on disk, but for those whose text an editor holds. */
record UnsavedHost(Host host, Function<String, @Nullable String> textByRealPath)
    implements ForwardingHost {
  @Override
  public Source read(String path) {
    String text = textByRealPath.apply(realPath(path));
    return text == null ? host.read(path) : Source.of(path, text);
  }
}
