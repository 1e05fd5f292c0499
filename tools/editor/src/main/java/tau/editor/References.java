package tau.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;
import tau.editor.model.FileModel;
import tau.editor.model.Language;
import tau.editor.model.Mention;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Host;
import tau.source.Rejection;
import tau.source.Source;
import tau.util.Lists;

/** Finds the uses of a name in all the files that can see it, and renames it there. */
record References(Documents documents, List<Path> roots) {

  List<Location> of(Revision revision, int offset, boolean withDeclaration) {
    Mention name = revision.model().mentionAt(offset).orElse(null);
    if (name == null) {
      return List.of();
    }
    List<String> words = List.of(name.span().text(), name.declaration().text());
    List<Mention> found = mentions(models(revision, words), name);
    found.removeIf(each -> each.isDeclaration() && !withDeclaration);
    return found.stream().map(each -> documents.location(each.span())).distinct().toList();
  }

  private static List<Mention> mentions(List<FileModel> models, Mention name) {
    List<Mention> all = Lists.flatMap(models, FileModel::mentions);
    return Lists.filter(all, each -> each.key().equals(name.key()));
  }

  /** This file's analysis, and those of the related files in which any of some words stands. */
  private List<FileModel> models(Revision revision, List<String> words) {
    Host host = documents.host(documents::unsavedText);
    Set<String> paths = new LinkedHashSet<>();
    revision.model().relatives(roots).forEach(path -> paths.add(host.realPath(path)));
    if (revision.language == Language.TAU) {
      documents.openPaths().stream().filter(path -> path.endsWith(".tau")).forEach(paths::add);
    }
    paths.remove(documents.realPath(revision.source));
    List<FileModel> models = new ArrayList<>(List.of(revision.model()));
    for (String path : paths) {
      Source source = read(host, path);
      if (Lists.any(words, word -> !word.isEmpty() && source.text().contains(word))) {
        Language language = Language.ofFile(path).orElse(revision.language);
        models.add(documents.analyse(language, source, documents::unsavedText));
      }
    }
    return models;
  }

  /** A file that cannot be read has no uses to show. */
  private static Source read(Host host, String path) {
    try {
      return host.read(path);
    } catch (Rejection unreadable) {
      return Source.of(path, "");
    }
  }

  static Mention renamable(Revision revision, int offset) {
    if (revision.language != Language.TAU) {
      throw refusal("only the names in a .tau file can be renamed");
    }
    Mention name =
        revision.model().mentionAt(offset).orElseThrow(() -> refusal("there is no name here"));
    if (!name.declaration().isUsers() || !name.span().text().equals(name.declaration().text())) {
      throw refusal("`" + name.span().text() + "` is not a name that this program declares");
    }
    return name;
  }

  /** The files are analysed again as they would be, and every name must keep its meaning. */
  WorkspaceEdit rename(Revision revision, int offset, String newName) {
    Mention name = renamable(revision, offset);
    String oldName = name.span().text();
    if (!newName.matches("[\\p{L}_][\\p{L}\\p{N}_']*")) {
      throw refusal("`" + newName + "` is not a name");
    }
    List<FileModel> models = models(revision, List.of(oldName, newName));
    // A declared operator counts as a use of its function, but is spelt otherwise.
    List<Fix.Edit> edits =
        mentions(models, name).stream()
            .filter(each -> each.span().text().equals(oldName))
            .map(each -> new Fix.Edit(each.span(), newName))
            .distinct()
            .toList();
    Map<String, String> renamed = new HashMap<>();
    for (FileModel model : models) {
      renamed.put(documents.realPath(model.source), applied(edits, model.source));
    }
    Function<String, @Nullable String> texts =
        path -> renamed.containsKey(path) ? renamed.get(path) : documents.unsavedText(path);
    for (FileModel before : models) {
      Source text = Source.of(before.source.name(), applied(edits, before.source));
      FileModel after = documents.analyse(Language.TAU, text, texts);
      if (!bindings(after).equals(bindings(before)) || errors(after) > errors(before)) {
        String clash = "it clashes with another name in " + new File(text.name()).getName();
        throw refusal("`" + newName + "` cannot be used: it is a keyword, or " + clash);
      }
    }
    return Problems.edit(edits, documents);
  }

  private static String applied(List<Fix.Edit> edits, Source file) {
    StringBuilder text = new StringBuilder(file.text());
    edits.stream()
        .filter(edit -> edit.span().source().equals(file))
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(edit -> text.replace(edit.span().start(), edit.span().end(), edit.text()));
    return text.toString();
  }

  /** For each name in a file, the number of the first that means the same. */
  private static List<Integer> bindings(FileModel model) {
    Map<String, Integer> numbers = new HashMap<>();
    return Lists.map(
        model.mentions(), it -> numbers.computeIfAbsent(it.key(), k -> numbers.size()));
  }

  private static long errors(FileModel model) {
    return model.diagnostics().stream().filter(Diagnostic::isError).count();
  }

  private static ResponseErrorException refusal(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }
}
