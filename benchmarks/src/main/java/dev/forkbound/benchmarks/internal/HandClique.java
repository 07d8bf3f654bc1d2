package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Maximum clique on bit sets with a greedy colouring bound, in smallest-last order. It knows the best size so far, so
 * unlike a plug-in it does not even list the vertices whose colour is too low to matter.
 */
final class HandClique implements HandWritten {
    private final int words;
    private final long[][] adjacent;
    // One of each for every depth.
    private final long[][] candidatesAt;
    private final int[][] listedAt;

    private final long[] uncoloured;
    private final long[] open;
    private int best;
    private long nodes;

    private HandClique(boolean[][] edges) {
        int size = edges.length;
        words = (size + 63) >> 6;
        adjacent = new long[size][words];
        candidatesAt = new long[size + 1][words];
        listedAt = new int[size + 1][size];
        uncoloured = new long[words];
        open = new long[words];
        int[] order = smallestLast(edges);
        for (int a = 0; a < size; a++) {
            candidatesAt[0][a >> 6] |= 1L << a;
            for (int b = 0; b < size; b++) {
                adjacent[a][b >> 6] |= edges[order[a]][order[b]] ? 1L << b : 0;
            }
        }
    }

    static HandClique read(Input input) {
        boolean[][] edges = {};
        for (Line line : input.lines()) {
            List<Word> fields = line.words();
            if (line.text().startsWith("p")) {
                int size = (int) fields.get(2).toLong();
                edges = new boolean[size][size];
            } else if (line.text().startsWith("e")) {
                int a = (int) fields.get(1).toLong() - 1;
                int b = (int) fields.get(2).toLong() - 1;
                edges[a][b] = a != b;
                edges[b][a] = a != b;
            }
        }
        return new HandClique(edges);
    }

    private static int[] smallestLast(boolean[][] edges) {
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, edges.length).boxed().toList());
        Collections.reverse(left);
        int[] order = new int[edges.length];
        while (!left.isEmpty()) {
            Integer least = Collections.min(
                    left,
                    Comparator.comparingLong(
                            a -> left.stream().filter(b -> edges[a][b]).count()));
            left.remove(least);
            order[left.size()] = least;
        }
        return order;
    }

    @Override
    public long nodes() {
        return nodes;
    }

    @Override
    public long solve() {
        expand(0);
        return best;
    }

    private void expand(int size) {
        nodes++;
        best = Math.max(best, size);
        long[] candidates = candidatesAt[size];
        int[] listed = listedAt[size];
        for (int i = colour(candidates, listed, best - size) - 1; i >= 0 && size + (listed[i] >> 16) > best; i--) {
            int vertex = listed[i] & 0xFFFF;
            long[] next = candidatesAt[size + 1];
            long[] row = adjacent[vertex];
            for (int w = 0; w < words; w++) {
                next[w] = candidates[w] & row[w];
            }
            expand(size + 1);
            candidates[vertex >> 6] ^= 1L << vertex;
        }
    }

    /** Lists the candidates whose colour is above {@code useless}, as colour * 2^16 + vertex; returns their number. */
    private int colour(long[] candidates, int[] listed, int useless) {
        int left = 0;
        for (int w = 0; w < words; w++) {
            uncoloured[w] = candidates[w];
            left += Long.bitCount(candidates[w]);
        }
        int count = 0;
        for (int colour = 1; left > 0; colour++) {
            System.arraycopy(uncoloured, 0, open, 0, words);
            for (int w = 0; w < words; w++) {
                long bits = open[w];
                while (bits != 0) {
                    int vertex = (w << 6) + Long.numberOfTrailingZeros(bits);
                    long[] row = adjacent[vertex];
                    if (colour > useless) {
                        listed[count++] = colour << 16 | vertex;
                    }
                    left--;
                    uncoloured[w] ^= 1L << vertex;
                    bits &= (bits - 1) & ~row[w];
                    for (int rest = w + 1; rest < words; rest++) {
                        open[rest] &= ~row[rest];
                    }
                }
            }
        }
        return count;
    }
}
