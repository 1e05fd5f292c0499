import java.math.BigDecimal;
import java.math.RoundingMode;

/** The twin of interest.tau. */
public class Interest {
  static final BigDecimal RATE = new BigDecimal("1.004");
  static final BigDecimal PAYMENT = new BigDecimal("25.5");
  static final BigDecimal FEE = new BigDecimal(400);

  static BigDecimal grow(BigDecimal balance, int months) {
    for (int i = 0; i < months; i++) {
      BigDecimal next = balance.multiply(RATE).add(PAYMENT).subtract(balance.divide(FEE));
      balance = next.setScale(2, RoundingMode.DOWN);
    }
    return balance;
  }

  public static void main(String[] args) {
    int savers = Integer.parseInt(args[0]);
    BigDecimal total = BigDecimal.ZERO;
    for (int i = 0; i < savers; i++) {
      total = total.add(grow(BigDecimal.valueOf(1000 + i), 120));
    }
    System.out.println(total.stripTrailingZeros().toPlainString());
  }
}
