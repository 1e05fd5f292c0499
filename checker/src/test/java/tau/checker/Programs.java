package tau.checker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.host.FileHost;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.JavaSignature;
import tau.source.Source;
import tau.source.Span;

/** Short ways for tests to analyse a text. */
public final class Programs {
  private Programs() {}

  public static Analysis analyse(String text) {
    return Analysis.of(Source.of("t.tau", text), FileHost.DEFAULT);
  }

  /** Analyses main.tau among files that are on no disk, given as a name and a text in turn. */
  public static Analysis analyseFiles(String... namesAndTexts) {
    Map<String, String> texts = new HashMap<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      texts.put(namesAndTexts[i], namesAndTexts[i + 1]);
    }
    Host host = new MemoryHost(texts);
    return Analysis.of(host.read("main.tau"), host);
  }

  /** The place and the message of each error and warning. */
  public static List<String> messages(Analysis analysis) {
    return analysis.diagnostics().stream()
        .map(each -> each.span() + ": " + each.message())
        .toList();
  }

  /** The text that each error and warning points at. */
  public static List<String> marked(String text) {
    return analyse(text).diagnostics().stream().map(each -> each.span().text()).toList();
  }

  private record MemoryHost(Map<String, String> texts) implements Host {
    @Override
    public Source read(String path) {
      if (!texts.containsKey(path)) {
        throw Diagnostic.error(Span.wholeFile(path), "cannot read this file").rejection();
      }
      return Source.of(path, texts.get(path));
    }

    @Override
    public String realPath(String path) {
      return path;
    }

    @Override
    public String resource(String name) {
      return FileHost.DEFAULT.resource(name);
    }

    @Override
    public List<JavaSignature> staticMethods(String className, Span use) {
      return List.of(new JavaSignature("twice", List.of("java.lang.String", "int"), "long"));
    }
  }
}
