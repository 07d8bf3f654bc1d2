package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.StateSpace;
import java.util.Random;

/** The fewest letters to insert, delete or change. */
final class EditDistance implements EverydayJob {
    private record Places(int first, int second) {}

    private final int[] first;
    private final int[] second;

    EditDistance(int length, Random random) {
        this.first = random.ints(length, 0, 4).toArray();
        this.second = random.ints(length, 0, 4).toArray();
    }

    @Override
    public long byHand() {
        int[][] table = new int[first.length + 1][second.length + 1];
        for (int i = 0; i <= first.length; i++) {
            for (int j = 0; j <= second.length; j++) {
                table[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                table[i - 1][j - 1] + change(i - 1, j - 1),
                                1 + Math.min(table[i - 1][j], table[i][j - 1]));
            }
        }
        return table[first.length][second.length];
    }

    private int change(int i, int j) {
        return first[i] == second[j] ? 0 : 1;
    }

    @Override
    public long bySolve(boolean parallel) {
        return EverydayJob.cheapest(
                StateSpace.from(new Places(0, 0))
                        .goalState(new Places(first.length, second.length))
                        .moves((at, next) -> {
                            if (at.first < first.length && at.second < second.length) {
                                next.to(new Places(at.first + 1, at.second + 1), change(at.first, at.second));
                            }
                            if (at.first < first.length) {
                                next.to(new Places(at.first + 1, at.second));
                            }
                            if (at.second < second.length) {
                                next.to(new Places(at.first, at.second + 1));
                            }
                        }),
                parallel);
    }
}
