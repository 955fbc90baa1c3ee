import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

/**
 * Calls the method that the property moobot.call names, as "class:method:parameters".
 *
 * <p>It keeps no state, so that a shared JVM need not load it anew. It uses no lambda, which would
 * slow every start.
 */
final class MoobotCall {
    private MoobotCall() {
    }

    public static void main(String[] unused) throws Throwable {
        String[] target = System.getProperty("moobot.call").split(":");
        Class<?> owner = Thread.currentThread().getContextClassLoader().loadClass(target[0]);
        Method method = find(owner, target[1], Integer.parseInt(target[2]));
        Object[] args;
        try {
            args = Reader.ofInput().arguments(method.getGenericParameterTypes());
        } catch (IllegalArgumentException misfit) {
            throw withoutCaller(misfit);
        }
        PrintStream results = System.out;
        System.setOut(System.err);
        Object returned = call(owner, method, args);
        StringBuilder text = new StringBuilder();
        write(text, method.getReturnType() == void.class ? args[0] : returned);
        results.write(text.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        results.flush();
    }

    /** Prefers a public method, since a helper may have the same name. */
    private static Method find(Class<?> owner, String name, int parameters)
            throws NoSuchMethodException {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == parameters
                    && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        return found;
    }

    private static Object call(Class<?> owner, Method method, Object[] args) throws Throwable {
        try {
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.setAccessible(true);
            return method.invoke(instance, args);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            throw withoutCaller(thrown.getCause());
        }
    }

    private static Throwable withoutCaller(Throwable thrown) {
        StackTraceElement[] trace = thrown.getStackTrace();
        int own = trace.length;
        while (own > 0 && trace[own - 1].getClassName().matches("MoobotCall.*|(java|jdk)\\..*")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(trace, own));
        return thrown;
    }

    private static void write(StringBuilder text, Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value.getClass().isArray()) {
            text.append('[');
            for (int i = 0, length = Array.getLength(value); i < length; i++) {
                write(i > 0 ? text.append(',') : text, Array.get(value, i));
            }
            text.append(']');
        } else if (value instanceof Iterable) {
            List<Object> items = new ArrayList<>();
            for (Object item : (Iterable<?>) value) {
                items.add(item);
            }
            write(text, items.toArray());
        } else {
            quote(text, value.toString());
        }
    }

    private static void quote(StringBuilder text, String string) {
        text.append('"');
        for (char c : string.toCharArray()) {
            if (c < ' ') {
                text.append(String.format("\\u%04x", (int) c));
            } else {
                (c == '"' || c == '\\' ? text.append('\\') : text).append(c);
            }
        }
        text.append('"');
    }

    /** Reads the judge's JSON, as the types that a method declares. */
    private static final class Reader {
        private final char[] text;
        private int at;

        private Reader(char[] text) {
            this.text = text;
        }

        static Reader ofInput() throws IOException {
            return new Reader(
                new String(System.in.readAllBytes(), StandardCharsets.UTF_8).toCharArray());
        }

        Object[] arguments(Type[] types) {
            Object[] args = new Object[types.length];
            for (int i = 0; i < args.length; i++) {
                next();
                args[i] = value(types[i]);
            }
            return args;
        }

        private char peek() {
            while (text[at] <= ' ') {
                at++;
            }
            return text[at];
        }

        private char next() {
            char next = peek();
            at++;
            return next;
        }

        private Object value(Type type) {
            if (type instanceof WildcardType) {
                return value(((WildcardType) type).getUpperBounds()[0]);
            }
            if (peek() == '[') {
                return list(type);
            }
            if (peek() != '"') {
                return scalar(type);
            }
            String string = string();
            if (type != char.class && type != Character.class) {
                return string;
            }
            if (string.length() != 1) {
                throw new IllegalArgumentException("not a char: ".concat(string));
            }
            return string.charAt(0);
        }

        private Object list(Type type) {
            Type itemType = itemType(type);
            List<Object> items = erase(type) == LinkedList.class
                ? new LinkedList<>() : new ArrayList<>();
            next();
            while (peek() != ']') {
                items.add(value(itemType));
                if (peek() == ',') {
                    next();
                }
            }
            next();
            return erase(type).isArray() ? toArray(items, erase(itemType)) : items;
        }

        private static Object toArray(List<Object> items, Class<?> itemClass) {
            Object array = Array.newInstance(itemClass, items.size());
            for (int i = 0; i < items.size(); i++) {
                if (itemClass == int.class) {
                    ((int[]) array)[i] = (Integer) items.get(i); // Many times faster than set.
                } else {
                    Array.set(array, i, items.get(i));
                }
            }
            return array;
        }

        private static Type itemType(Type list) {
            if (list instanceof ParameterizedType) {
                return ((ParameterizedType) list).getActualTypeArguments()[0];
            }
            if (list instanceof GenericArrayType) {
                return ((GenericArrayType) list).getGenericComponentType();
            }
            return erase(list).isArray() ? erase(list).getComponentType() : Object.class;
        }

        private static Class<?> erase(Type type) {
            if (type instanceof ParameterizedType) {
                return erase(((ParameterizedType) type).getRawType());
            }
            if (type instanceof GenericArrayType) {
                return Array.newInstance(erase(itemType(type)), 0).getClass();
            }
            return type instanceof Class ? (Class<?>) type : Object.class;
        }

        private Object scalar(Type type) {
            int start = at;
            while (text[at] > ' ' && text[at] != ',' && text[at] != ']') {
                at++;
            }
            String word = new String(text, start, at - start);
            if (type == double.class || type == Double.class) {
                return Double.valueOf(word);
            }
            if (type == float.class || type == Float.class) {
                return Float.valueOf(word);
            }
            if (Character.isLetter(word.charAt(0))) {
                return Boolean.valueOf(word);
            }
            String digits = word.endsWith(".0") ? word.substring(0, word.length() - 2) : word;
            if (type == long.class || type == Long.class) {
                return Long.valueOf(digits);
            }
            if (type == short.class || type == Short.class) {
                return Short.valueOf(digits);
            }
            return Integer.valueOf(digits);
        }

        private String string() {
            StringBuilder string = new StringBuilder();
            for (at++; text[at] != '"'; at++) {
                string.append(text[at] == '\\' ? escaped() : text[at]);
            }
            at++;
            return string.toString();
        }

        private char escaped() {
            at++;
            if (text[at] == 'u') {
                at += 4;
                return (char) Integer.parseInt(new String(text, at - 3, 4), 16);
            }
            int letter = "bfnrt".indexOf(text[at]);
            return letter < 0 ? text[at] : "\b\f\n\r\t".charAt(letter);
        }
    }
}
