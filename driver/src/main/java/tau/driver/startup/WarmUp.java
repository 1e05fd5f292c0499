package tau.driver.startup;

import tau.jasmin.assemble.Assembler;
import tau.parser.Parser;

/** Has the second core unpack the tables that a compilation is about to need, in that order. */
public final class WarmUp extends Thread {
  public WarmUp() {
    setDaemon(true);
  }

  @Override
  public void run() {
    Parser.warmUp();
    Assembler.warmUp();
  }
}
