package tau.jasmin.graph;

import static tau.source.Graphviz.escaped;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.print.Syntax;

/** Prints the control-flow graphs of classes, as text or for Graphviz. */
public final class GraphPrinter {
  private GraphPrinter() {}

  public static String text(List<ClassDef> classes) {
    StringJoiner out = new StringJoiner("\n");
    graphs(classes).forEach((title, graph) -> out.add(title + "\n" + text(graph)));
    return out.toString();
  }

  private static String text(FlowGraph graph) {
    Map<Integer, List<FlowGraph.Edge>> leaving =
        graph.edges().stream().collect(Collectors.groupingBy(FlowGraph.Edge::from));
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < graph.blocks().size(); i++) {
      FlowGraph.Block block = graph.blocks().get(i);
      out.append("  ").append(heading(block)).append('\n');
      for (Instruction each : block.instructions()) {
        out.append("      ").append(Syntax.of(each)).append('\n');
      }
      for (FlowGraph.Edge edge : leaving.getOrDefault(i, List.of())) {
        String when = edge.when().isEmpty() ? "" : " (" + edge.when() + ")";
        out.append("    -> B" + edge.to() + when + "\n");
      }
    }
    return out.toString();
  }

  public static String dot(List<ClassDef> classes) {
    StringBuilder out =
        new StringBuilder("digraph cfg {\n  node [shape=box, fontname=monospace];\n");
    int number = 0;
    for (Map.Entry<String, FlowGraph> titled : graphs(classes).entrySet()) {
      String prefix = "m" + number++ + "_";
      FlowGraph graph = titled.getValue();
      out.append(
          "  subgraph cluster_" + prefix + " {\n    label=\"" + escaped(titled.getKey()) + "\";\n");
      for (int i = 0; i < graph.blocks().size(); i++) {
        FlowGraph.Block block = graph.blocks().get(i);
        out.append("    " + prefix + i + " [label=\"" + escaped(heading(block)) + "\\l");
        for (Instruction each : block.instructions()) {
          out.append("  " + escaped(Syntax.of(each)) + "\\l");
        }
        out.append("\"];\n");
      }
      for (FlowGraph.Edge edge : graph.edges()) {
        String style = edge.exceptional() ? ", style=dashed" : "";
        out.append("    " + prefix + edge.from() + " -> " + prefix + edge.to());
        out.append(" [label=\"" + escaped(edge.when()) + "\"" + style + "];\n");
      }
      out.append("  }\n");
    }
    return out.append("}\n").toString();
  }

  private static Map<String, FlowGraph> graphs(List<ClassDef> classes) {
    Map<String, FlowGraph> graphs = new LinkedHashMap<>();
    for (ClassDef type : classes) {
      for (MethodDef method : type.methods()) {
        if (method.code().hasInstructions()) {
          graphs.put(type.name() + "/" + method.name() + method.descriptor(), FlowGraph.of(method));
        }
      }
    }
    return graphs;
  }

  private static String heading(FlowGraph.Block block) {
    return block.name() + ":" + (block.reachable() ? "" : " (never runs)");
  }
}
