package tau.workbench.read;

import tau.jasmin.code.Capacity;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.source.Diagnostic;
import tau.source.Fix;

/** Reads the operands of an instruction that stands on one line. */
record InstructionReader(Opcode opcode, TokenLine line, String currentClass) {
  private static final int MAX_SLOT = 65_534;

  static Instruction read(Opcode opcode, TokenLine line, String currentClass) {
    if (opcode.form() != Form.NONE) {
      line.usage(opcode.mnemonic() + " " + opcode.form().example());
    }
    Operand operand = new InstructionReader(opcode, line, currentClass).operand();
    line.end();
    return new Instruction(opcode, operand, line.span());
  }

  private Operand operand() {
    return switch (opcode.form()) {
      case NONE -> nothing();
      case LOCAL -> new Operand.Local(slot(line));
      case INCREMENT -> new Operand.Increment(slot(line), amount());
      case BYTE, SHORT -> smallInt();
      case CONSTANT, WIDE_CONSTANT -> constant();
      case LABEL -> new Operand.Target(line.plainWord("a label").text());
      case CLASS -> className();
      case PRIMITIVE -> primitiveArray();
      case DIMENSIONS -> arrayOfArrays();
      case FIELD -> MemberReader.field(line, currentClass);
      case METHOD -> MemberReader.method(line, currentClass);
      case INTERFACE_METHOD -> interfaceMethod();
      case CALL_SITE ->
          throw Diagnostic.error(line.span(), "Jasmin cannot express `invokedynamic`")
              .hint("call a method instead; `javac -XDstringConcat=inline` joins strings that way")
              .rejection();
      case TABLE, LOOKUP -> throw new IllegalArgumentException("a switch takes several lines");
    };
  }

  private Operand nothing() {
    if (line.remaining() == 0) {
      return opcode.implied();
    }
    JasminToken extra = line.peek(0);
    if (Mnemonics.find(extra.text()) != null) {
      throw extra.reject("each instruction needs a line of its own");
    }
    Diagnostic fault = extra.error("`" + opcode.mnemonic() + "` takes no operand");
    throw (opcode.pops().isEmpty()
            ? fault
            : fault.hint("it works on the stack, so push the values first"))
        .rejection();
  }

  static int slot(TokenLine line) {
    return NumberReader.between(line, "the number of a local", 0, MAX_SLOT);
  }

  private int amount() {
    JasminToken token = line.plain("the amount to add");
    long amount = NumberReader.whole(line, token, "the amount to add");
    if (amount != (short) amount) {
      line.report(
          token.error(
              "`iinc` adds from -32768 to 32767; " + amount + " would become " + (short) amount,
              "use `iload`, `ldc " + amount + "`, `iadd` and `istore`"));
    }
    return (short) amount;
  }

  private Operand smallInt() {
    JasminToken token = line.plain("a whole number");
    long number = NumberReader.whole(line, token, "a whole number");
    int kept = opcode == Opcode.BIPUSH ? (byte) number : (short) number;
    if (kept != number) {
      String range = opcode == Opcode.BIPUSH ? "-128 to 127" : "-32768 to 32767";
      String better =
          number == (short) number ? "sipush " : number == (int) number ? "ldc " : "ldc2_w ";
      String message =
          "`" + opcode.mnemonic() + "` holds " + range + "; " + number + " would become " + kept;
      line.report(TextEdits.write(token.error(message), line.span(), better + number));
    }
    return new Operand.Constant(kept);
  }

  private Operand constant() {
    boolean wide = opcode == Opcode.LDC2_W;
    String what = wide ? "a long or a double" : "a number or a string";
    JasminToken token = line.plain(what);
    if (token.kind() == JasminToken.Kind.STRING && !wide) {
      return new Operand.Constant(text(line, token));
    } else if (token.isWord() && !token.isNumeric() && "−–".indexOf(token.text().charAt(0)) < 0) {
      return classConstant(token, what);
    }
    Number number = NumberReader.parse(line, token, what);
    if (!(number instanceof Long whole)) {
      return wide
          ? new Operand.Constant(NumberReader.toDouble(line, token, number))
          : new Operand.Constant(NumberReader.toFloat(line, token, number));
    }
    if (!wide && !NumberReader.fitsInt(token, whole)) {
      // Whether an int or a long was meant is not known, so what follows cannot be judged.
      throw token.reject(
          whole + " does not fit an int, and `ldc` would push " + whole.intValue(),
          "a long is pushed with `ldc2_w " + whole + "`");
    }
    return wide ? new Operand.Constant(whole) : new Operand.Constant(whole.intValue());
  }

  static String text(TokenLine line, JasminToken token) {
    int bytes = Capacity.textBytes(token.text());
    if (bytes > Capacity.TEXT_BYTES) {
      line.report(
          token.error(
              "this string takes " + bytes + " bytes, and a class file allows 65535",
              "split it, and join the parts with `java/lang/String/concat`"));
    }
    return token.text();
  }

  /** Sable's Jasmin reads a bare word as a class, though it is more often a slip. */
  private Operand classConstant(JasminToken token, String what) {
    String word = token.text();
    String hint = null;
    if (word.matches("[tT]rue|[fF]alse")) {
      hint = "a boolean is an int: `iconst_1` is true and `iconst_0` false";
    } else if (word.equals("null")) {
      hint = "write `aconst_null`";
    } else if (word.matches("NaN|Infinity")) {
      hint = "infinity is written `1.0E999d`, and NaN is made by dividing 0.0 by 0.0";
    } else if (token.kind() == JasminToken.Kind.QUOTED_WORD && word.length() == 1) {
      hint = "a character is pushed by its code: `ldc " + (int) word.charAt(0) + "`";
    } else if (line.remaining() > 0 || token.span().text().startsWith("'")) {
      hint = "a string stands between double quotes";
    }
    if (hint != null) {
      throw token.reject("expected " + what + ", but found " + token.shown(), hint);
    } else if (opcode == Opcode.LDC2_W) {
      throw line.unexpected(token, what);
    }
    return new Operand.ClassName(TypeReader.className(token, word.length(), true));
  }

  private Operand className() {
    JasminToken token = line.word("the name of a class");
    String word = token.text();
    if (opcode == Opcode.NEW && word.startsWith("[")) {
      throw token.reject("`new` cannot make an array", "use `newarray` or `anewarray`");
    } else if (opcode == Opcode.NEW && word.contains("(")) {
      throw line.reject(
          token, "`new` takes only the class; its constructor is called by `invokespecial`");
    } else if (Descriptors.ofKeyword(word) != null) {
      Diagnostic fault = token.error("expected a class, but `" + word + "` is a primitive type");
      throw (opcode == Opcode.ANEWARRAY ? fault.hint("write `newarray " + word + "`") : fault)
          .rejection();
    }
    String name = TypeReader.className(token, word.length(), true);
    if (opcode == Opcode.ANEWARRAY && name.lastIndexOf('[') + 1 >= Capacity.DIMENSIONS) {
      throw token.reject("an array can have at most 255 dimensions");
    }
    return new Operand.ClassName(name);
  }

  private Operand primitiveArray() {
    JasminToken token = line.word("the type of the elements");
    String word = token.text();
    String letter = Descriptors.ofKeyword(word);
    if (letter == null || letter.equals("V")) {
      Diagnostic fault =
          token.error("`newarray` takes boolean, char, byte, short, int, long, float or double");
      if (word.matches("[ZCBSIJFD]")) {
        fault = fault.hint("write `newarray " + Descriptors.inWords(word) + "`");
      } else if (word.matches(".*[A-Z/].*")) {
        fault = fault.hint("an array of references is made with `anewarray`");
      }
      throw fault.rejection();
    }
    return new Operand.NewArray("[" + letter, 1);
  }

  private Operand arrayOfArrays() {
    JasminToken token = line.word("the type of the array");
    if (!token.text().startsWith("[")) {
      throw line.unexpected(token, "the type of the whole array");
    }
    String type = TypeReader.fieldType(token);
    return new Operand.NewArray(
        type, NumberReader.between(line, "the number of dimensions", 1, type.lastIndexOf('[') + 1));
  }

  private Operand interfaceMethod() {
    Member method = MemberReader.method(line, currentClass);
    int slots = 1 + Descriptors.parameterSlots(method.descriptor());
    String why = "It counts the object and the arguments, with 2 for each long or double.";
    if (line.remaining() == 0) {
      String message = "`invokeinterface` needs the number of argument slots after the method";
      Diagnostic fault = Diagnostic.error(line.span(), message).note(why);
      Fix fix = TextEdits.replace(line.span().after(), " " + slots);
      line.report(fault.hint("add ` " + slots + "` at the end").fix(fix));
    } else {
      JasminToken count = line.plain("");
      if (NumberReader.whole(line, count, "the number of argument slots") != slots) {
        Diagnostic fault = count.error("this number must be " + slots).note(why);
        line.report(fault.fix(TextEdits.replace(count.span(), "" + slots)));
      }
    }
    return method;
  }
}
