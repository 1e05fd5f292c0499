/** From Jasmin text to class files, by way of Jasmin itself. Start with {@link Assembler}. */
package tau.jasmin.assemble;
