package tau.jasmin.code;

/** What is written after an instruction's name. */
public enum Form {
  NONE(0, "", ""),
  LOCAL(1, "SLOT", "4"),
  INCREMENT(2, "SLOT AMOUNT", "1 -1"),
  BYTE(1, "INT", "100"),
  SHORT(2, "INT", "1000"),
  CONSTANT(2, "CONSTANT", "\"text\""),
  WIDE_CONSTANT(2, "NUMBER", "0.5d"),
  LABEL(2, "LABEL", "End"),
  CLASS(2, "CLASS", "java/lang/String"),
  PRIMITIVE(1, "TYPE", "int"),
  DIMENSIONS(3, "TYPE DIMENSIONS", "[[I 2"),
  FIELD(2, "CLASS/FIELD TYPE", "Main/count I"),
  METHOD(2, "CLASS/METHOD(TYPES)TYPE", "Main/twice(I)I"),
  INTERFACE_METHOD(4, "CLASS/METHOD(TYPES)TYPE SLOTS", "java/util/List/size()I 1"),
  CALL_SITE(4, "NAME(TYPES)TYPE", "run()V"),
  TABLE(12, "LOW [HIGH]", "0 2"),
  LOOKUP(8, "", "");

  private final int bytes;
  private final String syntax;
  private final String example;

  Form(int bytes, String syntax, String example) {
    this.bytes = bytes;
    this.syntax = syntax;
    this.example = example;
  }

  /** The bytes that the operand usually takes in a class file. */
  public int bytes() {
    return bytes;
  }

  public String syntax() {
    return syntax;
  }

  public String example() {
    return example;
  }
}
