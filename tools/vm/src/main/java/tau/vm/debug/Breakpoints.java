package tau.vm.debug;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.source.Span;
import tau.source.Spelling;
import tau.util.Lists;
import tau.vm.Site;
import tau.vm.Snapshot;

/** The places at which the debugger stops: the start of a method, or of a line. */
final class Breakpoints {
  private final List<ClassDef> classes;
  private final String mainFile;
  private final List<Breakpoint> all = new ArrayList<>();
  private int lastNumber;

  private record Breakpoint(int number, String place, Predicate<Snapshot> test) {
    @Override
    public String toString() {
      return "breakpoint " + number + " at " + place;
    }
  }

  Breakpoints(List<ClassDef> classes, String mainFile) {
    this.classes = classes;
    this.mainFile = mainFile;
  }

  /** Takes {@code LINE}, {@code FILE:LINE} or a method, and describes the new breakpoint. */
  String add(String place) {
    int colon = place.lastIndexOf(':');
    String line = place.substring(colon + 1);
    Breakpoint added =
        line.matches("[0-9]{1,9}")
            ? onLine(colon < 0 ? mainFile : place.substring(0, colon), Integer.parseInt(line))
            : onMethod(place);
    all.add(added);
    lastNumber++;
    return added.toString();
  }

  /** Deletes one by its number, or all if none is given. */
  void delete(String number) {
    if (!all.removeIf(each -> number.isEmpty() || number.equals(Integer.toString(each.number())))) {
      throw new CommandError("there is no breakpoint " + (number.isEmpty() ? "to delete" : number));
    }
  }

  List<String> describe() {
    return Lists.map(all, Breakpoint::toString);
  }

  /** The number of a breakpoint that this step is at, or 0. */
  int hitBy(Snapshot snapshot) {
    for (Breakpoint breakpoint : all) {
      if (breakpoint.test().test(snapshot)) {
        return breakpoint.number();
      }
    }
    return 0;
  }

  /** Stops at a line's first instruction in each method; a line with none moves to the next. */
  private Breakpoint onLine(String file, int line) {
    TreeMap<Integer, Map<MethodDef, Instruction>> lines = new TreeMap<>();
    for (MethodDef method : Lists.flatMap(classes, ClassDef::methods)) {
      for (Instruction instruction : method.code().instructions()) {
        if (isIn(instruction.span(), file)) {
          lines
              .computeIfAbsent(instruction.span().line(), key -> new IdentityHashMap<>())
              .putIfAbsent(method, instruction);
        }
      }
    }
    Map.Entry<Integer, Map<MethodDef, Instruction>> found = lines.ceilingEntry(line);
    if (found == null) {
      String from = lines.isEmpty() ? "" : " from line " + line + " on";
      throw new CommandError("the program has no code in " + file + from);
    }
    Set<Instruction> starts = Collections.newSetFromMap(new IdentityHashMap<>());
    starts.addAll(found.getValue().values());
    return new Breakpoint(
        lastNumber + 1,
        file + ":" + found.getKey(),
        snapshot -> isAt(snapshot.call().site(), starts));
  }

  private static boolean isAt(Site site, Set<Instruction> starts) {
    return starts.contains(site.instruction()) && site.span().isUsers();
  }

  private static boolean isIn(Span span, String file) {
    String name = span.source().name();
    return span.isUsers() && (name.equals(file) || new File(name).getName().equals(file));
  }

  private Breakpoint onMethod(String wanted) {
    Set<MethodDef> methods = Collections.newSetFromMap(new IdentityHashMap<>());
    List<String> names = new ArrayList<>();
    for (ClassDef type : classes) {
      for (MethodDef method : type.methods()) {
        names.add(method.name());
        if (isNamed(type, method, wanted.replace('.', '/'))) {
          methods.add(method);
        }
      }
    }
    if (methods.isEmpty()) {
      throw new CommandError("there is no method " + wanted + Spelling.suggestion(wanted, names));
    }
    return new Breakpoint(
        lastNumber + 1,
        wanted + (methods.size() > 1 ? " (" + methods.size() + " methods)" : ""),
        snapshot -> snapshot.entered() && methods.contains(snapshot.call().site().method()));
  }

  /** The class and the descriptor may be left out, and so may a compiler's suffix after a $. */
  private static boolean isNamed(ClassDef type, MethodDef method, String wanted) {
    String prefix = type.name() + "/";
    String name = wanted.startsWith(prefix) ? wanted.substring(prefix.length()) : wanted;
    return name.equals(method.name())
        || name.equals(method.name() + method.descriptor())
        || method.name().startsWith(name + "$");
  }
}
