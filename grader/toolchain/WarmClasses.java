import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The class loader of one warm run. Its classes call WarmJava.exit in place of System.exit. */
final class WarmClasses extends ClassLoader {
  /** The parts of the library whose state WarmJava can vouch for, as OWNER.MEMBER. */
  private static final Pattern KNOWN =
      Pattern.compile(
          "java/(lang|lang/invoke|io|math|text|time(/\\w+)?|awt/geom|nio|nio/(charset|channels|file)"
              + "|util|util/(function|stream|regex|random|concurrent(/\\w+)?)|lang/runtime)/[\\w$]+\\..*"
              + "|java/(awt/(Point|Polygon|Rectangle)|lang/reflect/Array|security/SecureRandom|net/URI)\\..*"
              + "|javax/tools/.*");
  /** What, within those, changes the JVM for good or reaches past this loader. */
  private static final Pattern LASTING =
      Pattern.compile(
          ".*\\.(addShutdownHook|setSecurityManager|getSystemClassLoader|getClassLoader|getResource\\w*"
              + "|load(Library)?|getThreadGroup|getAllStackTraces)"
              + "|java/lang/(ClassLoader|ThreadGroup|invoke/MethodHandles(\\$Lookup)?)\\..*"
              + "|java/util/TimeZone\\.setDefault");

  // The kinds of entry in a class file's constant pool.
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  /** The size of each kind's entry after its tag. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int POOL_COUNT_OFFSET = 8;

  private final Map<String, byte[]> classes;

  WarmClasses(Map<String, byte[]> classes) {
    super(WarmClasses.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }

  /** By name. Throws for a program that could leave something behind, which then runs cold. */
  static Map<String, byte[]> read(File folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    collect(folder, "", classes);
    for (Map.Entry<String, byte[]> each : classes.entrySet()) each.setValue(adapt(each.getValue(), classes));
    return classes;
  }

  private static void collect(File folder, String prefix, Map<String, byte[]> classes) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) collect(file, name + ".", classes);
      if (name.endsWith(".class"))
        classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
    }
  }

  /** Where each entry's tag is. The last offset is the end of the pool. */
  private static int[] poolOffsets(ByteBuffer file) {
    int[] offsets = new int[file.getChar(POOL_COUNT_OFFSET) + 1];
    int at = POOL_COUNT_OFFSET + 2;
    for (int index = 1; index < offsets.length - 1; ++index) {
      offsets[index] = at;
      int tag = file.get(at);
      at += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
      if (tag == LONG || tag == DOUBLE) ++index;
    }
    offsets[offsets.length - 1] = at;
    return offsets;
  }

  /** The name that a class entry, or a name-and-type entry, starts with. */
  private static String nameOf(ByteBuffer file, int[] offsets, int index) {
    int text = offsets[file.getChar(offsets[index] + 1)];
    return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
  }

  private static byte[] adapt(byte[] bytes, Map<String, byte[]> own) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int[] offsets = poolOffsets(file);
    int count = offsets.length - 1;
    int addedClass = count + 1;
    for (int index = 1; index < count; ++index) {
      int at = offsets[index];
      if (at == 0 || file.get(at) < FIELD || file.get(at) > INTERFACE_METHOD) continue;
      String owner = nameOf(file, offsets, file.getChar(at + 1));
      if (owner.startsWith("[") || own.containsKey(owner.replace('/', '.'))) continue;
      String member = owner + "." + nameOf(file, offsets, file.getChar(at + 3));
      if (!KNOWN.matcher(member).matches() || LASTING.matcher(member).matches()) throw new IOException(member);
      if (member.equals("java/lang/System.exit")) file.putChar(at + 1, (char) addedClass);
    }
    file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));

    ByteArrayOutputStream adapted = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(adapted);
    out.write(bytes, 0, offsets[count]);
    out.writeByte(UTF8);
    out.writeUTF("WarmJava");
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(bytes, offsets[count], bytes.length - offsets[count]);
    return adapted.toByteArray();
  }
}
