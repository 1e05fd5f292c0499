package tau.jasmin.code;

/** Turns any name into one that classic Jasmin and both of Sable's take, and no two into one. */
public final class Names {
  /** The words, besides mnemonics, that every Jasmin keeps for itself. */
  private static final String KEYWORDS =
      " from to is using method default public private protected static final synchronized"
          + " volatile transient native interface abstract annotation enum invokenonvirtual"
          + " int2byte int2char int2short ret_w breakpoint ";

  /** The words that only some do. */
  private static final String DIALECT_KEYWORDS =
      " strictfp stack offset locals use field class signature inner outer visible invisible"
          + " visibleparam invisibleparam bridge varargs fpstrict synthetic iinc_w iload_w lload_w"
          + " fload_w dload_w aload_w istore_w lstore_w fstore_w dstore_w astore_w ";

  private static final String SYMBOLS = "'$+-*/%<>=!&|^~?:.@#\\";

  /** No spelling starts with another, or with u, so a name can be read back in only one way. */
  private static final String[] SPELLINGS = {
    "prime", "dollar", "plus", "minus", "times", "div", "percent", "less", "greater", "eq", "bang",
    "amp", "bar", "hat", "tilde", "qmark", "colon", "dot", "at", "hash", "bslash"
  };

  private Names() {}

  /** For a class, field, label or variable: {@code swap} becomes {@code swap$}. */
  public static String safe(String name) {
    return name.isEmpty() || isReserved(name) ? name + "$" : safeMethod(name);
  }

  /** For a method, which may be named by a keyword: {@code f'} becomes {@code f$prime}. */
  public static String safeMethod(String name) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (isLetter(c) || (i > 0 && c >= '0' && c <= '9')) {
        out.append(c);
      } else if (SYMBOLS.indexOf(c) >= 0) {
        out.append('$').append(SPELLINGS[SYMBOLS.indexOf(c)]);
      } else {
        out.append("$u").append(hex(c));
      }
    }
    return out.toString();
  }

  /** A file's name as {@code .source} takes it: {@code 1 a.tau} becomes {@code $1$u0020a.tau}. */
  public static String safeFile(String name) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      out.append(
          isLetter(c) || "0123456789.-$".indexOf(c) >= 0 ? String.valueOf(c) : "$u" + hex(c));
    }
    boolean word = !name.isEmpty() && (isLetter(out.charAt(0)) || out.charAt(0) == '$');
    return word && !isReserved(name) ? out.toString() : "$" + out;
  }

  /** Whether some Jasmin refuses this word as a name. */
  public static boolean isReserved(String word) {
    return isReservedEverywhere(word) || isAmong(DIALECT_KEYWORDS, word);
  }

  public static boolean isReservedEverywhere(String word) {
    return Opcode.named(word) != null || isAmong(KEYWORDS, word);
  }

  /** The four hexadecimal digits of a character. */
  public static String hex(char c) {
    return Integer.toHexString(0x10000 | c).substring(1);
  }

  private static boolean isAmong(String words, String word) {
    return word.indexOf(' ') < 0 && words.contains(" " + word + " ");
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }
}
