import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs a program on many inputs in one JVM, with its classes loaded anew for each.
 *
 * <p>The arguments are the program's folder and its main class. batch.go describes what is read
 * and written, and jvm_library.go keeps out the programs that could reach the JVM's own state.
 */
final class Driver {
    private static final int MAX_OUTPUT = 64 << 10;

    /** Less than any new process has, so that recursion which works here works there. */
    private static final long STACK_SIZE = 1 << 20;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Driver() {
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        InputStream inputs = System.in;
        PrintStream records = System.out;
        for (int size = readSize(inputs); size >= 0; size = readSize(inputs)) {
            Run run = new Run(new Loader(args[0]), args[1], inputs.readNBytes(size));
            Thread thread = new Thread(null, run, "main", STACK_SIZE);
            thread.setContextClassLoader(run.loader);
            thread.start();
            thread.join();
            run.report(records);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Returns the number on the next line, or -1 at the end. */
    private static int readSize(InputStream from) throws IOException {
        int size = 0;
        for (int c = from.read(); c != '\n'; c = from.read()) {
            if (c < 0) {
                return -1;
            }
            size = size * 10 + c - '0';
        }
        return size;
    }

    /** One run of the program, with standard streams of its own. */
    private static final class Run implements Runnable {
        private final ClassLoader loader;
        private final String mainClass;
        private final byte[] input;
        private final Output output = new Output();
        private boolean endedWell;
        private long microseconds;

        Run(ClassLoader loader, String mainClass, byte[] input) {
            this.loader = loader;
            this.mainClass = mainClass;
            this.input = input;
        }

        @Override
        public void run() {
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            PrintStream out = printTo(output);
            System.setOut(out);
            System.setErr(printTo(new Output()));
            try {
                Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException | LinkageError failure) {
                return;
            }
            // How much of an unflushed output a new process loses depends on the JDK.
            int flushed = output.size();
            out.flush();
            endedWell = output.size() == flushed && flushed <= MAX_OUTPUT;
            microseconds = THREADS.getCurrentThreadCpuTime() / 1000;
        }

        void report(PrintStream records) throws IOException {
            if (endedWell) {
                records.print(microseconds);
                records.print(' ');
                records.println(output.size());
                output.writeTo(records);
            } else {
                records.println("failed");
            }
            records.flush();
        }

        private static PrintStream printTo(Output to) {
            return new PrintStream(new BufferedOutputStream(to), true, StandardCharsets.UTF_8);
        }
    }

    /** Keeps what is written, until that is more than {@link #MAX_OUTPUT}. */
    private static final class Output extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (size() <= MAX_OUTPUT) {
                super.write(bytes, start, length);
            }
        }
    }

    /** Loads the program's classes. Those of the JDK and the libraries are loaded only once. */
    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            super(null);
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            File file = new File(folder, name.replace('.', '/').concat(".class"));
            if (!file.exists()) {
                return getSystemClassLoader().loadClass(name);
            }
            try (InputStream from = new FileInputStream(file)) {
                byte[] bytes = from.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }
    }
}
