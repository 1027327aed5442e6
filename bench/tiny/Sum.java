import java.util.Scanner;

public class Sum {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    long sum = 0;
    for (int count = input.nextInt(); count > 0; --count) sum += input.nextLong();
    System.out.println(sum);
  }
}
