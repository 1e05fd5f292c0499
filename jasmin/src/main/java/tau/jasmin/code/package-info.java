/**
 * JVM assembly as data. A {@link ClassDef} has {@link MethodDef}s, whose {@link Code} is a list of
 * {@link Statement}s. {@link Opcode} is the instruction table that every other package reads.
 */
package tau.jasmin.code;
