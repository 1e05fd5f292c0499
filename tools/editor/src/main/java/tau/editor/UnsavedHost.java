package tau.editor;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Source;
import tau.source.Span;

/** The files on disk, but for those whose text an editor holds. */
record UnsavedHost(Host disk, Function<String, @Nullable String> textByRealPath) implements Host {
  @Override
  public Source read(String path) {
    String text = textByRealPath.apply(realPath(path));
    return text == null ? disk.read(path) : Source.of(path, text);
  }

  @Override
  public String realPath(String path) {
    return disk.realPath(path);
  }

  @Override
  public Source prelude(String module) {
    return disk.prelude(module);
  }

  @Override
  public String grammar() {
    return disk.grammar();
  }

  @Override
  public List<JavaSignature> staticMethods(String className, Span use) {
    return disk.staticMethods(className, use);
  }
}
