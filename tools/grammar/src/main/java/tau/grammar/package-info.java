/** The workbench for any grammar and lexer. */
package tau.grammar;
