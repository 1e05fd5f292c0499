/**
 * Basic blocks and the edges between them. {@link FlowGraph} finds them, and {@link GraphPrinter}
 * prints them.
 */
package tau.jasmin.graph;
