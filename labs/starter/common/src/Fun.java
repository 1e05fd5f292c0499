/** A function: {@code fun name(param) = body}. */
record Fun(String name, String param, Exp body) {}
