/**
 * The workbench for any grammar or lexer. It reads {@code .cup}, {@code .flex} and {@code .cf}
 * files, runs none of their Java, and takes its automata from CUP and JFlex themselves.
 */
package tau.grammar;
