import java.util.AbstractMap;

/** The pair that LeetCode offers in Java. */
final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    Pair(K key, V value) {
        super(key, value);
    }
}
