package dev.forkbound.examples.library;

import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Route;
import dev.forkbound.core.Routes;
import dev.forkbound.core.Solve;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One job for each question. */
public final class Jobs {
    private record Cell(int row, int column) {}

    private record Brackets(int written, int open) {}

    private Jobs() {}

    /** Returns the fewest flips of the top of a stack that sort it. A flip undoes itself, so the search goes from both ends. */
    public static long flips(int... stack) {
        StateSpace<int[]> space = StateSpace.from(stack)
                .goalState(Arrays.stream(stack).sorted().toArray())
                .reversible()
                .moves((at, next) -> {
                    for (int top = 2; top <= at.length; top++) {
                        int[] flipped = at.clone();
                        for (int i = 0; i < top; i++) {
                            flipped[i] = at[top - 1 - i];
                        }
                        next.to(flipped);
                    }
                });
        return Solve.cheapest(space).orElseThrow().total();
    }

    /** Returns every shortest ladder of words, each of which differs from the last in one letter. */
    public static List<List<String>> ladders(String from, String to, List<String> words) {
        StateSpace<String> space = StateSpace.from(from)
                .goalState(to)
                .moves((at, next) -> words.stream()
                        .filter(word -> differInOneLetter(at, word))
                        .forEach(next::to));
        return Solve.allCheapest(space).stream()
                .flatMap(Routes::stream)
                .map(Route::states)
                .toList();
    }

    private static boolean differInOneLetter(String a, String b) {
        return a.length() == b.length()
                && IntStream.range(0, a.length())
                                .filter(i -> a.charAt(i) != b.charAt(i))
                                .count()
                        == 1;
    }

    /** Returns the minutes until fires, drawn as {@code *}, have spread to every {@code .} that they can reach. */
    public static long minutesToBurn(List<String> map) {
        List<Cell> fires = new ArrayList<>();
        for (int row = 0; row < map.size(); row++) {
            for (int column = 0; column < map.get(row).length(); column++) {
                if (map.get(row).charAt(column) == '*') {
                    fires.add(new Cell(row, column));
                }
            }
        }
        StateSpace<Cell> space = StateSpace.fromAny(fires).moves((at, next) -> {
            for (int step : new int[] {-1, 1}) {
                for (Cell cell : List.of(new Cell(at.row + step, at.column), new Cell(at.row, at.column + step))) {
                    if (cell.row >= 0
                            && cell.row < map.size()
                            && map.get(cell.row).startsWith(".", cell.column)) {
                        next.to(cell);
                    }
                }
            }
        });
        return Solve.explore(space).costs().values().stream().reduce(0L, Math::max);
    }

    /** Returns the number of ways to nest so many pairs of brackets. */
    public static BigInteger nestings(int pairs) {
        return Solve.count(StateSpace.from(new Brackets(0, 0))
                .goalState(new Brackets(2 * pairs, 0))
                .moves((at, next) -> {
                    if (at.written + at.open < 2 * pairs) {
                        next.to(new Brackets(at.written + 1, at.open + 1));
                    }
                    if (at.open > 0) {
                        next.to(new Brackets(at.written + 1, at.open - 1));
                    }
                }));
    }

    /** Returns a longest subsequence that rises. A state is a place in the list, and a path may start and end at any. */
    public static List<Integer> longestRise(List<Integer> numbers) {
        StateSpace<Integer> space = StateSpace.fromAny(
                        IntStream.range(0, numbers.size()).boxed().toList())
                .moves((at, next) -> IntStream.range(at + 1, numbers.size())
                        .filter(later -> numbers.get(later) > numbers.get(at))
                        .forEach(next::to));
        return Solve.best(space).map(Route::states).orElse(List.of()).stream()
                .map(numbers::get)
                .toList();
    }
}
