import java.util.Scanner;

public class Main {
  static long atMost(long value, long limit) {
    return Math.max(0, Math.min(value, limit));
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    for (long size = in.nextLong(); size != 0; size = in.nextLong()) {
      long p = in.nextLong();
      long ring = ((long) Math.sqrt(p - 1) + 1) / 2;
      long side = 2 * ring;
      long steps = p - (side - 1) * (side - 1);
      long corner = (size + 1) / 2 + ring;
      long line = corner - atMost(steps - side, side) + atMost(steps - 3 * side, side);
      long column = corner - atMost(steps, side) + atMost(steps - 2 * side, side);
      out.append("Line = ").append(line).append(", column = ").append(column).append(".\n");
    }
    System.out.print(out);
  }
}
