/** From class files back to assembly as data. Start with {@link Disassembler}. */
package tau.jasmin.disassemble;
