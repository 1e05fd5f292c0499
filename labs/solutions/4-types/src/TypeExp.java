/** A type as the program writes it. */
record TypeExp(int line, String name) {}
