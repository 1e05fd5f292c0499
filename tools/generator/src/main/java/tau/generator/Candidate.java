package tau.generator;

import java.util.List;
import tau.syntax.Decl;

/** What an edit made of a program and its arguments. It has yet to be checked. */
record Candidate(List<Decl> declarations, List<String> arguments) {}
