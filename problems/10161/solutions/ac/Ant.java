import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class Main {
  public static void main(String[] arguments) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in)));
    StringBuilder out = new StringBuilder();
    while (in.nextToken() != StreamTokenizer.TT_EOF && in.nval != 0) {
      long n = (long) in.nval;
      long shell = (long) Math.ceil(Math.sqrt(n));
      long past = n - (shell * shell - shell + 1);
      long first = shell - Math.max(past, 0);
      long second = shell + Math.min(past, 0);
      boolean odd = shell % 2 == 1;
      out.append(odd ? first : second).append(' ').append(odd ? second : first).append('\n');
    }
    System.out.print(out);
  }
}
