import java.math.BigInteger;

/** The twin of mortgage.tau. */
public class Mortgage {
  record Cost(int months, BigInteger interest) {}

  static final BigInteger MILLION = BigInteger.valueOf(1000000);
  static final BigInteger BASE = BigInteger.valueOf(5000000);
  static final BigInteger BASE_RATE = BigInteger.valueOf(2000);
  static final BigInteger FUND_DIVISOR = BigInteger.valueOf(200);

  static Cost repay(BigInteger balance, BigInteger rate, BigInteger payment) {
    int months = 0;
    BigInteger paid = BigInteger.ZERO;
    while (balance.signum() > 0) {
      BigInteger interest = balance.multiply(rate).divide(MILLION);
      balance = balance.add(interest).subtract(payment);
      paid = paid.add(interest);
      months++;
    }
    return new Cost(months, paid);
  }

  static Cost loan(int i) {
    BigInteger principal = BASE.add(BigInteger.valueOf(i % 400 * 51225));
    BigInteger rate = BASE_RATE.add(BigInteger.valueOf(i % 17 * 125));
    return repay(principal, rate, principal.multiply(rate.add(BASE_RATE)).divide(MILLION));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int months = 0;
    BigInteger fund = BigInteger.ZERO;
    for (int i = 0; i < n; i++) {
      Cost cost = loan(i);
      months += cost.months();
      fund = fund.add(fund.divide(FUND_DIVISOR)).add(cost.interest());
    }
    System.out.println(months);
    System.out.println(fund);
  }
}
