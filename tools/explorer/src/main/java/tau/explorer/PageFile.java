package tau.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a page is written. One that reloads has a script beside it while the command runs. */
public record PageFile(Path path, boolean reloads) {
  /** The file of that script. */
  public Path announcer() {
    return path.resolveSibling("." + path.getFileName() + ".js");
  }

  /** The version is announced last, so that the open page never loads half of the new one. */
  public void write(Page page) throws IOException {
    Path folder = path.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Page.Reloading reloading =
        new Page.Reloading(String.valueOf(announcer().getFileName()), System.currentTimeMillis());
    Files.write(path, page.html(reloads ? reloading : null).getBytes(UTF_8));
    if (reloads) {
      Files.writeString(announcer(), "announceVersion(" + reloading.version() + ");\n");
      announcer().toFile().deleteOnExit();
    }
  }
}
