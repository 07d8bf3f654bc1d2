package dev.forkbound.core.internal.store;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of nodes, each with a fixed number of further words. */
final class NodeList {
    private final int stride;
    private long[] words;
    private int size;

    NodeList(int wordsPerNode) {
        this.stride = 1 + wordsPerNode;
        this.words = new long[16 * stride];
    }

    /** Adds a node, and returns its place. */
    int add(int node) {
        if (size * stride == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(size + size / 2, stride));
        }
        words[size * stride] = node;
        return size++;
    }

    int node(int place) {
        return (int) words[place * stride];
    }

    long word(int place, int index) {
        return words[place * stride + 1 + index];
    }

    void setWord(int place, int index, long word) {
        words[place * stride + 1 + index] = word;
    }

    /** Keeps, in their order, the nodes whose places pass a test. */
    void retain(IntPredicate test) {
        int kept = 0;
        for (int place = 0; place < size; place++) {
            if (test.test(place)) {
                System.arraycopy(words, place * stride, words, kept++ * stride, stride);
            }
        }
        size = kept;
    }

    /** Removes the last node, and returns its place, which can be read until the next is added. */
    int removeLast() {
        return --size;
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) words.length * Long.BYTES;
    }
}
