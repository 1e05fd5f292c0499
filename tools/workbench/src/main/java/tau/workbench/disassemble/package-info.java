/** From class files back to assembly as data. Start with {@link Disassembler}. */
package tau.workbench.disassemble;
