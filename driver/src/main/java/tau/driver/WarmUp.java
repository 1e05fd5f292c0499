package tau.driver;

import tau.jasmin.assemble.Assembler;
import tau.parser.Parser;

/** Has the second core unpack the tables that a compilation is about to need, in that order. */
final class WarmUp extends Thread {
  WarmUp() {
    setDaemon(true);
  }

  @Override
  public void run() {
    Parser.warmUp();
    Assembler.warmUp();
  }
}
