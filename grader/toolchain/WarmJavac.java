import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs javac in memory. In a warm JVM, the compiler is loaded only once.
 *
 * <p>The input and the output are fields, each as its length, a line feed and its bytes. In: the
 * options, one a line, and then each source's name and text. Out: the log, and then, if the sources
 * compile, each class file's name and bytes.
 */
public final class WarmJavac {
  private static final Map<String, ByteArrayOutputStream> CLASSES = new TreeMap<>();

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(String name, String text) {
      super(URI.create("memory:/source"), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return ("/" + name).endsWith("/" + simpleName + wanted.extension);
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
      return text;
    }
  }

  private static final class Files extends ForwardingJavaFileManager<JavaFileManager> {
    Files(JavaFileManager library) {
      super(library);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location place, String name, JavaFileObject.Kind kind, FileObject source) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      CLASSES.put(name.replace('.', '/') + kind.extension, bytes);
      return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return bytes;
        }
      };
    }
  }

  /** Null at the end. */
  private static String readField() throws IOException {
    int length = 0;
    for (int digit = System.in.read(); digit != '\n'; digit = System.in.read()) {
      if (digit < 0) return null;
      length = 10 * length + digit - '0';
    }
    byte[] bytes = new byte[length];
    new DataInputStream(System.in).readFully(bytes);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static void writeField(byte[] bytes) throws IOException {
    System.out.print(bytes.length);
    System.out.write('\n');
    System.out.write(bytes);
  }

  public static void main(String[] unused) throws IOException {
    List<String> options = Arrays.asList(readField().split("\n"));
    List<Source> sources = new ArrayList<>();
    for (String name = readField(); name != null; name = readField()) sources.add(new Source(name, readField()));

    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter log = new StringWriter();
    try (StandardJavaFileManager library = compiler.getStandardFileManager(null, null, null)) {
      library.setLocation(StandardLocation.CLASS_PATH, new ArrayList<>());
      if (!compiler.getTask(log, new Files(library), null, options, null, sources).call()) CLASSES.clear();
    }
    writeField(log.toString().getBytes(StandardCharsets.UTF_8));
    for (Map.Entry<String, ByteArrayOutputStream> each : CLASSES.entrySet()) {
      writeField(each.getKey().getBytes(StandardCharsets.UTF_8));
      writeField(each.getValue().toByteArray());
    }
    System.out.flush();
  }
}
