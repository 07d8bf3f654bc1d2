package dev.forkbound.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import dev.forkbound.api.StateSpace;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searches in which two of the graph's rarer mechanisms meet. */
class GraphCornersTest {
    @TempDir
    Path folder;

    private record Cell(int row, int column) {}

    /** The beam has a solution by the time that it comes to 5, and then finds a better way there. */
    @Test
    void beamTakesUpANodeThatItHadPassedOver() {
        int[][] moves = {{1, 0, 2, 0, 3, 0}, {}, {}, {5, 0, 4, 0, 6, 15}, {5, 10}, {7, 10}, {}, {}};
        long[] limits = {99, 99, 98, 30, 20, 10, 0, 0};
        StateSpace<Integer> space = StateSpace.from(0)
                .goal(at -> at >= 6)
                .gainAtMost(at -> limits[at])
                .moves((at, next) -> {
                    for (int i = 0; i < moves[at].length; i += 2) {
                        next.to(moves[at][i], moves[at][i + 1]);
                    }
                });

        assertThat(Solve.best(space, search -> search.strategy(Strategy.BEAM))
                        .orElseThrow()
                        .total())
                .isEqualTo(20);
    }

    @Test
    void packingKeepsACharacterApartFromItsNumber() {
        StateSpace<Object> space = StateSpace.<Object>from(0)
                .goal(Character.class::isInstance)
                .moves((at, next) -> {
                    if (at instanceof Integer number) {
                        next.to(number < 100 ? (Object) (number + 1) : (Object) 'A');
                    }
                });

        assertThat(Solve.cheapest(space, search -> Eager.inRounds(search, 10))).isPresent();
    }

    /** Its note plays no part, and one that is null fits no packing. */
    private record Noted(int[] place, int[] note) {
        Noted(int place, int[] note) {
            this(new int[] {place}, note);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Noted noted && Arrays.equals(place, noted.place);
        }

        @Override
        public int hashCode() {
            return place[0] / 4;
        }
    }

    @Test
    void recordWithItsOwnEqualsIsPackedAndStillMeetsWhatDoesNotFit() {
        Set<Noted> made = Sets.newIdentityHashSet();
        Set<Integer> copied = new HashSet<>();
        StateSpace<Noted> space = StateSpace.from(new Noted(0, new int[1]))
                .goalState(new Noted(199, null))
                .moves((at, next) -> {
                    if (!made.contains(at)) {
                        copied.add(at.place[0]);
                    }
                    for (int step = 1; step <= 2 && at.place[0] + step < 200; step++) {
                        Noted state = new Noted(at.place[0] + step, new int[] {step});
                        made.add(state);
                        next.to(state);
                    }
                });
        UnaryOperator<Search> packed = search -> Eager.inRounds(search, 10);

        assertThat(Solve.cheapest(space, packed).orElseThrow().total()).isEqualTo(100);
        assertThat(copied).contains(150);
        assertThat(Solve.explore(space, packed).costs())
                .hasSize(200)
                .containsEntry(new Noted(151, null), 76L)
                .doesNotContainKey(new Noted(200, null));
        assertThat(Solve.counts(space.maxMoves(6), packed)).containsEntry(new Noted(6, null), BigInteger.valueOf(13));
    }

    /** Two tokens that are alike. */
    private record Tokens(int one, int other) {
        @Override
        public boolean equals(Object object) {
            return object instanceof Tokens tokens && tokens.hashCode() == hashCode();
        }

        @Override
        public int hashCode() {
            return Math.min(one, other) * 1009 + Math.max(one, other);
        }
    }

    @Test
    void bothEndsMeetAtEqualStatesThatListTheirMovesInOtherOrders() {
        BiConsumer<Tokens, StateSpace.Next<Tokens>> moves = (at, next) -> {
            for (int step : new int[] {1, -1}) {
                next.to(new Tokens(at.one + step, at.other));
                next.to(new Tokens(at.one, at.other + step));
            }
        };
        for (Tokens goal : List.of(new Tokens(3, 9), new Tokens(9, 3))) {
            StateSpace<Tokens> space =
                    StateSpace.from(new Tokens(0, 5)).goalState(goal).moves(moves);

            assertThat(Solve.cheapest(space.reversible()).orElseThrow().total()).isEqualTo(7);
            assertThat(Solve.cheapest(space.movesBack(moves)).orElseThrow().total())
                    .isEqualTo(7);
        }
    }

    /** Its constructor changes a field that its equals leaves out. */
    private record Counted(int x, int y, int copies) {
        Counted {
            copies += x > 5 ? 1 : 0;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Counted counted && counted.x == x && counted.y == y;
        }

        @Override
        public int hashCode() {
            return x * 1009 + y;
        }
    }

    @Test
    void packingKeepsWhatOnlyTheOrderOfTheMovesDependsOn() {
        StateSpace<Counted> space = StateSpace.from(new Counted(0, 0, 0))
                .goalState(new Counted(20, 20, 0))
                .moves((at, next) -> {
                    for (int i = 0; i < 2; i++) {
                        int across = (i + at.copies) % 2;
                        next.to(new Counted(at.x + across, at.y + 1 - across, at.copies));
                    }
                });

        assertThat(Solve.cheapest(space, search -> Eager.inRounds(search, 10))
                        .orElseThrow()
                        .total())
                .isEqualTo(40);
    }

    /** As objects, these would take over twice the memory. */
    @Test
    void narrowGraphOfLargeStatesIsPackedInTime() {
        StateSpace<long[]> space = StateSpace.from(new long[200]).moves((at, next) -> {
            long[] bits = at.clone();
            int carries = Longs.indexOf(bits, 0);
            Arrays.fill(bits, 0, carries, 0);
            bits[carries] = 1;
            if (carries < 15) {
                next.to(bits);
            }
        });

        assertThat(Solve.explore(space, search -> search.memoryMegabytes(24)).costs())
                .hasSize(1 << 15);
    }

    /** The start may skip a layer, so moves come late. Some states have so many moves that they are expanded in pieces. */
    @Test
    void countThatOutgrowsItsMemoryAfterALateMoveIsRight() {
        int solved = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int width = 400 + random.nextInt(500);
            int goals = width * 14;
            int[][] targets = new int[goals + width][0];
            long[] paths = new long[targets.length];
            Arrays.fill(paths, goals, paths.length, 1);
            for (int node = goals - 1; node >= 0; node--) {
                int first = (node / width + 1) * width;
                int moves = node == 0 ? width : random.nextInt(100) == 0 ? 80 : 2;
                targets[node] = random.ints(moves, first, first + (node == 0 ? width + width / 6 : width))
                        .toArray();
                paths[node] =
                        Arrays.stream(targets[node]).mapToLong(to -> paths[to]).sum();
            }
            // A product hides the order of the layers, or leaves it to be learned.
            int factor = seed % 2 == 0 ? 0x9E3779B1 : 1;
            int inverse = BigInteger.valueOf(factor)
                    .modInverse(BigInteger.ONE.shiftLeft(32))
                    .intValue();
            StateSpace<Integer> space = StateSpace.from(0)
                    .goal(at -> at * inverse >= goals)
                    .moves((at, next) -> Arrays.stream(targets[at * inverse]).forEach(to -> next.to(to * factor)));
            Result result = Search.of(space.count()).memoryMegabytes(1).run();

            assertThat(result.answer()).as("seed %d", seed).hasValue(paths[0]);
            solved += result.statistics().nodes()
                            > Arrays.stream(targets)
                                    .mapToInt(each -> each.length)
                                    .sum()
                    ? 1
                    : 0;
        }
        assertThat(solved).as("the counts that were finished in parts").isPositive();
    }

    /** Paths across a square with diagonals. Beside its first corner and its last lies a cycle that leads nowhere. */
    private static StateSpace<Cell> square(int side, boolean backwards, Runnable onListing) {
        return StateSpace.from(new Cell(0, 0))
                .goalState(new Cell(side, side))
                .modulo(1_000_003)
                .moves((at, next) -> {
                    onListing.run();
                    if (at.row > side) {
                        next.to(new Cell(at.row ^ 1, 0));
                        return;
                    } else if (backwards && (at.row + at.column) % (2 * side - 1) == 0) {
                        next.to(new Cell(4 * side, 0));
                    }
                    for (int way = 1; way < 4; way++) {
                        if (at.row + way / 2 <= side && at.column + way % 2 <= side) {
                            next.to(new Cell(at.row + way / 2, at.column + way % 2));
                        }
                    }
                });
    }

    @Test
    void countWithADeadCycleResumesInItsSecondPass() {
        AtomicLong listings = new AtomicLong();
        BigInteger whole = Solve.count(square(120, true, listings::incrementAndGet));
        AtomicLong left = new AtomicLong(listings.get() * 3 / 4);
        Runnable interrupter = () -> {
            if (left.decrementAndGet() == 0) {
                Thread.currentThread().interrupt();
            }
        };
        Search search = Search.of(square(120, true, interrupter).count()).checkpoint(folder.resolve("saved"), "");

        assertThat(search.run().status()).isEqualTo(Result.Status.STOPPED);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(search.run().count()).isEqualTo(whole);
    }

    @Test
    void countThatIsStoppedAsItBeginsAgainStillEnds() {
        for (int limit = 120; limit < 220; limit++) {
            Search search = Eager.inRounds(Search.of(square(9, false, () -> {}).count()), 60)
                    .checkpoint(folder.resolve("saved " + limit), "")
                    .nodeLimit(limit);

            // The ninth central Delannoy number is 1,462,563.
            assertThat(Stream.generate(search::run).limit(9))
                    .as("limit %d", limit)
                    .anyMatch(result -> result.answer().orElse(0) == 462_560);
        }
    }

    /** Moves that cost nothing lead round and round, so the first of the paths with the fewest moves is wanted. */
    @Test
    void nodeThatIsCutShortKeepsItsPlace() {
        for (int seed = 0; seed < 600; seed++) {
            RandomNetwork network = new RandomNetwork(150, seed);
            if (network.freeMoves && network.largestCounts) {
                assertThat(Search.of(network.instance())
                                .deterministic(true)
                                .run()
                                .moves())
                        .isEqualTo(network.firstCheapestPath());
            }
        }
    }
}
