import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/**
 * Java's warm server: WarmJava LIBRARY FOLDER ENTRY ARGUMENT...
 *
 * <p>Each run loads the program's classes anew, and has its own streams and main thread. What it
 * could leave in the JVM is either put back here or refused by {@link WarmClasses}.
 */
public final class WarmJava {
  /** For the threads of a run to end, once it is over. */
  private static final long GRACE_MILLISECONDS = 20;

  private static native void reportReady();
  /** Puts the run's files at descriptors 0 and up. Returns the size of its arguments. */
  private static native int awaitRun();
  private static native byte argumentByte(int index);
  /** From here on, nothing that a thread prints reaches the run's files. */
  private static native void releaseFiles();
  private static native void reportEnd(int status, boolean isClean);

  /** Unwinds a thread that has called System.exit. */
  private static final class Exit extends Error {
    Exit() {
      super(null, null, false, false);
    }
  }

  private static final ThreadGroup GROUP = Thread.currentThread().getThreadGroup();
  private static final Thread SERVER = Thread.currentThread();
  private static final Locale LOCALE = Locale.getDefault();
  private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
  private static final Object LOCK = new Object();
  private static final Field NUMBER = descriptorField("fd");
  private static final Field CLOSED = descriptorField("closed");
  private static final Field FIRST_STREAM = descriptorField("parent");
  private static final Field OTHER_STREAMS = descriptorField("otherParents");

  private static Set<Thread> ownThreads;
  private static volatile int status;
  private static volatile boolean hasExited;

  /** The program's calls of System.exit come here. */
  public static void exit(int given) {
    synchronized (LOCK) {
      if (!hasExited) {
        releaseFiles();
        hasExited = true;
        status = given;
        SERVER.interrupt();
      }
    }
    throw new Exit();
  }

  private static List<Thread> threadsOfRun() {
    Thread[] all = new Thread[GROUP.activeCount() + 64];
    List<Thread> found = new ArrayList<>(Arrays.asList(all).subList(0, GROUP.enumerate(all)));
    if (ownThreads != null) found.removeAll(ownThreads);
    return found;
  }

  /** The last run may have closed them, and has left its streams attached. */
  private static void reopenStandardFiles() throws ReflectiveOperationException {
    FileDescriptor[] standard = {FileDescriptor.in, FileDescriptor.out, FileDescriptor.err};
    for (int number = 0; number < standard.length; ++number) {
      NUMBER.set(standard[number], number);
      CLOSED.set(standard[number], false);
      FIRST_STREAM.set(standard[number], null);
      OTHER_STREAMS.set(standard[number], null);
    }
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    System.setOut(printStream(FileDescriptor.out));
    System.setErr(printStream(FileDescriptor.err));
  }

  private static Field descriptorField(String name) {
    try {
      Field field = FileDescriptor.class.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException inThisJava) {
      throw new IllegalStateException(inThisJava);
    }
  }

  private static PrintStream printStream(FileDescriptor file) {
    return new PrintStream(new BufferedOutputStream(new FileOutputStream(file)), true);
  }

  private static void restoreDefaults() {
    Locale.setDefault(LOCALE);
    System.setProperties((Properties) PROPERTIES.clone());
    Thread.setDefaultUncaughtExceptionHandler(null);
  }

  private static String[] readArguments(int size) {
    List<String> words = new ArrayList<>();
    ByteArrayOutputStream word = new ByteArrayOutputStream();
    for (int index = 0; index < size; ++index) {
      if (argumentByte(index) != 0) {
        word.write(argumentByte(index));
      } else {
        words.add(word.toString());
        word.reset();
      }
    }
    return words.toArray(new String[0]);
  }

  /** Throws for any main but the classic one, and such a program then runs cold. */
  private static Method findMain(ClassLoader loader, String entry) throws ReflectiveOperationException {
    Method main = Class.forName(entry, false, loader).getMethod("main", String[].class);
    if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException(entry);
    main.setAccessible(true);
    return main;
  }

  private static void callMain(Method main, String[] arguments) {
    try {
      main.invoke(null, (Object) arguments);
    } catch (Throwable thrown) {
      synchronized (LOCK) {
        if (hasExited) return;
        status = 1;
      }
      Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      Thread self = Thread.currentThread();
      self.getUncaughtExceptionHandler().uncaughtException(self, cause);
    }
  }

  /** As the JVM would: until System.exit, or until only daemons are left. */
  private static void awaitEnd() {
    for (boolean waited = true; waited && !hasExited;) {
      waited = false;
      for (Thread thread : threadsOfRun()) {
        if (thread.isDaemon() || hasExited) continue;
        waited = true;
        join(thread, 0);
      }
    }
  }

  private static void join(Thread thread, long milliseconds) {
    try {
      thread.join(milliseconds);
    } catch (InterruptedException byExit) {
      // The caller looks again.
    }
  }

  /** Returns whether the JVM is fit for another run. */
  private static boolean run(ClassLoader loader, String entry, String[] arguments)
      throws ReflectiveOperationException {
    status = 0;
    hasExited = false;
    Method main = findMain(loader, entry);
    Thread thread = new Thread(() -> callMain(main, arguments), "main");
    thread.setContextClassLoader(loader);
    thread.start();
    awaitEnd();
    synchronized (LOCK) {
      releaseFiles();
      hasExited = true;
      Thread.interrupted();
    }
    for (Thread left : threadsOfRun()) join(left, GRACE_MILLISECONDS);
    return threadsOfRun().isEmpty();
  }

  public static void main(String[] words) throws Exception {
    System.load(new File(words[0]).getAbsolutePath());
    Map<String, byte[]> classes = WarmClasses.read(new File(words[1]));
    String entry = words[2];
    findMain(new WarmClasses(classes), entry);
    ownThreads = new HashSet<>(threadsOfRun());
    reopenStandardFiles();
    reportReady();
    for (;;) {
      String[] arguments = readArguments(awaitRun());
      reopenStandardFiles();
      restoreDefaults();
      boolean isClean = run(new WarmClasses(classes), entry, arguments);
      reportEnd(status, isClean);
    }
  }
}
