import java.io.*;

public class Increasing {
  public static void main(String[] arguments) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    in.nextToken();
    int n = (int) in.nval;
    int[] tails = new int[n];
    int length = 0;
    for (int i = 0; i < n; i++) {
      in.nextToken();
      int value = (int) in.nval;
      int low = 0;
      int high = length;
      while (low < high) {
        int middle = (low + high) / 2;
        if (tails[middle] < value) low = middle + 1;
        else high = middle;
      }
      tails[low] = value;
      length = Math.max(length, low + 1);
    }
    System.out.println(length);
  }
}
