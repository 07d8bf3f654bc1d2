package dev.forkbound.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import dev.forkbound.api.StateSpace;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A move changes one of a word's five letters, and must give another word. */
final class Ladders implements EverydayJob {
    private static final int LETTERS = 12;

    private final Set<String> words;
    private final List<String> ends;

    Ladders(int count, Random random) {
        List<String> drawn = Stream.generate(
                        () -> new String(random.ints(5, 'a', 'a' + LETTERS).toArray(), 0, 5))
                .distinct()
                .limit(count)
                .toList();
        this.words = new HashSet<>(drawn);
        this.ends = drawn.subList(0, 40);
    }

    private void around(String word, Consumer<String> action) {
        for (int place = 0; place < word.length(); place++) {
            char[] letters = word.toCharArray();
            for (int letter = 0; letter < LETTERS; letter++) {
                letters[place] = (char) ('a' + letter);
                String other = new String(letters);
                if (letters[place] != word.charAt(place) && words.contains(other)) {
                    action.accept(other);
                }
            }
        }
    }

    private long breadthFirst(String from, String to) {
        Map<String, Integer> depths = new HashMap<>(Map.of(from, 0));
        Queue<String> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty() && !depths.containsKey(to)) {
            String word = open.remove();
            int depth = requireNonNull(depths.get(word));
            around(word, other -> {
                if (depths.putIfAbsent(other, depth + 1) == null) {
                    open.add(other);
                }
            });
        }
        return depths.getOrDefault(to, -1);
    }

    @Override
    public long byHand() {
        long sum = 0;
        for (int i = 0; i < ends.size(); i += 2) {
            sum += breadthFirst(ends.get(i), ends.get(i + 1));
        }
        return sum;
    }

    @Override
    public long bySolve(boolean parallel) {
        long sum = 0;
        for (int i = 0; i < ends.size(); i += 2) {
            sum += EverydayJob.cheapest(
                    StateSpace.from(ends.get(i))
                            .goalState(ends.get(i + 1))
                            .moves((word, next) -> around(word, next::to)),
                    parallel);
        }
        return sum;
    }
}
