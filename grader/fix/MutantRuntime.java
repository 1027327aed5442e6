/**
 * Starts a mutant schema: MutantRuntime VERSION MILLISECONDS. Version 0 writes a trace to stderr, as
 * grader/fix/trace.h describes it. Names are written in full, as the source may have classes that hide them.
 */
final class MutantRuntime {
  private static final int PASSES_BETWEEN_CLOCK_READINGS = 2048;
  private static final long FIRST_PERIOD = 1 << 16;
  private static final int MOST_NOTES = 1200;

  static int version;

  private static long allowedNanoseconds;
  private static long deadline;
  private static long passed;
  private static int notes;
  private static long periodEnd = FIRST_PERIOD;
  private static final java.util.BitSet SEEN = new java.util.BitSet();

  /** A run that ends itself leaves the warm JVM fit for the next. */
  private static final class OutOfTime extends java.lang.Error {
    OutOfTime() {
      super(null, null, false, false);
    }
  }

  static void ignore(java.lang.Object value) {}

  /** See grader/edits/guards.h. */
  static boolean note(int place, double value) {
    if (++notes > MOST_NOTES) return true;
    java.lang.StringBuilder line = new java.lang.StringBuilder("@note");
    java.lang.System.err.print(line.append(place).append(' ').append(value).append('\n'));
    return true;
  }

  /** The clock starts late, so that loading the libraries does not count. */
  private static void checkClock() {
    long now = java.lang.System.nanoTime();
    if (passed == PASSES_BETWEEN_CLOCK_READINGS) deadline = now + allowedNanoseconds;
    if (now - deadline > 0) throw new OutOfTime();
  }

  static void pass(int statement) {
    if (++passed % PASSES_BETWEEN_CLOCK_READINGS == 0) checkClock();
    if (version != 0) return;
    if (passed == periodEnd) {
      periodEnd *= 2;
      SEEN.clear();
      java.lang.System.err.print("@trace;\n");
    }
    if (SEEN.get(statement)) return;
    SEEN.set(statement);
    java.lang.System.err.print("@trace".concat(java.lang.Integer.toString(statement)).concat("\n"));
  }

  public static void main(java.lang.String[] words) throws java.lang.Throwable {
    version = java.lang.Integer.parseInt(words[0]);
    allowedNanoseconds = java.lang.Long.parseLong(words[1]) * 1000000;
    EntryClass.main(new java.lang.String[0]);
  }
}
