package dev.forkbound.core.internal.strategy.layered;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growing list of nodes, each with a fixed number of further words. */
final class NodeList {
    private final int stride;
    private int[] nodes = new int[16];
    private long[] words;
    private int size;

    NodeList(int wordsPerNode) {
        this.stride = wordsPerNode;
        this.words = new long[nodes.length * stride];
    }

    /** Adds a node, and returns its place. */
    int add(int node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size + size / 2);
            words = Arrays.copyOf(words, Math.multiplyExact(nodes.length, stride));
        }
        nodes[size] = node;
        return size++;
    }

    int node(int place) {
        return nodes[place];
    }

    long word(int place, int index) {
        return words[place * stride + index];
    }

    void setWord(int place, int index, long word) {
        words[place * stride + index] = word;
    }

    /** Keeps, in their order, the nodes whose places pass a test. */
    void retain(IntPredicate test) {
        int kept = 0;
        for (int place = 0; place < size; place++) {
            if (test.test(place)) {
                nodes[kept] = nodes[place];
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
        return (long) nodes.length * Integer.BYTES + (long) words.length * Long.BYTES;
    }
}
