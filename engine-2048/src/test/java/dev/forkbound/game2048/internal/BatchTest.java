package dev.forkbound.game2048.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Instance;
import dev.forkbound.core.Search;
import dev.forkbound.core.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each step of the sliced search against the plain rules, with another board in each lane. */
class BatchTest {
    private static final int LEFT = 2;

    private static Grid someGrid(int size, Random random) {
        Grid grid = new Grid(size);
        double filled = random.nextDouble();
        int kinds = 1 + random.nextInt(4);
        int lowest = 1 + random.nextInt(14 - kinds);
        for (int cell = 0; cell < size * size; cell++) {
            grid.set(cell / size, cell % size, random.nextDouble() < filled ? lowest + random.nextInt(kinds) : 0);
        }
        return grid;
    }

    private static Batch batchOf(List<Grid> grids) {
        Batch batch = new Batch(grids.get(0).size());
        for (int lane = 0; lane < grids.size(); lane++) {
            int size = grids.get(lane).size();
            for (int cell = 0; cell < size * size; cell++) {
                batch.put(lane, cell / size, cell % size, grids.get(lane).rank(cell / size, cell % size));
            }
        }
        batch.measure();
        return batch;
    }

    private static List<Integer> lineOf(Batch batch, int lane, int line) {
        return IntStream.range(0, batch.lengths.length)
                .mapToObj(cell -> IntStream.range(0, Batch.CELL)
                        .map(bit ->
                                (int) (batch.words[batch.startOf(line) + cell * Batch.CELL + bit] >>> lane & 1) << bit)
                        .sum())
                .toList();
    }

    private static List<Integer> tilesOf(Grid grid, int line, boolean across, boolean far) {
        List<Integer> tiles = IntStream.range(0, grid.size())
                .mapToObj(cell -> across ? grid.rank(cell, line) : grid.rank(line, cell))
                .filter(rank -> rank > 0)
                .toList();
        return IntStream.range(0, tiles.size())
                .mapToObj(i -> tiles.get(far ? tiles.size() - 1 - i : i))
                .toList();
    }

    private static List<Integer> merged(List<Integer> tiles, int size) {
        List<Integer> line = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            boolean merges = i + 1 < tiles.size() && tiles.get(i).equals(tiles.get(i + 1));
            line.add(merges ? tiles.get(i++) + 1 : tiles.get(i));
        }
        line.addAll(Collections.nCopies(size - line.size(), 0));
        return line;
    }

    private static boolean hasRun(List<Integer> tiles, int length) {
        return tiles.stream()
                .anyMatch(
                        rank -> rank > 0 && Collections.indexOfSubList(tiles, Collections.nCopies(length, rank)) >= 0);
    }

    @Test
    void slideMergesEachLaneAndNotesRunsOfTwoAndThree() {
        for (int seed = 0; seed < 64; seed++) {
            Random random = new Random(seed);
            int size = 1 + seed / 2;
            boolean across = random.nextBoolean();
            boolean far = seed % 2 == 1;
            List<Grid> grids =
                    Stream.generate(() -> someGrid(size, random)).limit(64).toList();
            Batch slid = new Batch(size);
            BatchSlider slider = new BatchSlider();

            slider.slide(batchOf(grids), slid, across, far);

            for (int lane = 0; lane < 64; lane++) {
                boolean triple = false;
                boolean restless = false;
                for (int line = 0; line < size; line++) {
                    List<Integer> tiles = tilesOf(grids.get(lane), line, across, far);
                    assertThat(lineOf(slid, lane, line)).isEqualTo(merged(tiles, size));
                    triple |= hasRun(tiles, 3);
                    restless |= hasRun(merged(tiles, size), 2);
                }
                assertThat(slider.triples >>> lane & 1).isEqualTo(triple ? 1 : 0);
                assertThat(slid.restless() >>> lane & 1).isEqualTo(restless ? 1 : 0);
            }
        }
    }

    @Test
    void chargeTakesTheFloorTilesThatAMoveLeavesSingle() {
        for (int seed = 0; seed < 64; seed++) {
            Random random = new Random(seed);
            int size = 1 + seed / 2;
            boolean across = seed % 2 == 1;
            int floor = 1 + random.nextInt(13);
            long spare = random.nextLong(size * size * Grid.tileOf(floor) / 8 + 2);
            List<Grid> grids = Stream.generate(() -> packed(someGrid(size, random)))
                    .limit(64)
                    .toList();
            long[] mass = IntStream.range(0, Batch.MASS_BITS)
                    .mapToLong(bit -> -(spare >> bit & 1))
                    .toArray();
            BatchMass test = new BatchMass(size);

            test.survey(batchOf(grids), floor);
            long passed = test.charge(across, floor, mass, mass);

            for (int lane = 0; lane < 64; lane++) {
                long left = spare;
                for (int line = 0; line < size; line++) {
                    left -= Grid.tileOf(floor) * singles(tilesOf(grids.get(lane), line, across, false), floor);
                }
                assertThat(passed >>> lane & 1).isEqualTo(left >= 0 ? 1 : 0);
                for (int bit = 0; bit < Batch.MASS_BITS; bit++) {
                    assertThat(mass[bit] >>> lane & 1).isEqualTo(left >> bit & 1);
                }
            }
        }
    }

    private static long singles(List<Integer> tiles, int floor) {
        return Collections.frequency(
                merged(
                        tiles.stream()
                                .map(rank -> rank == floor ? floor : 100 + rank)
                                .toList(),
                        tiles.size()),
                floor);
    }

    private static Grid packed(Grid grid) {
        Grid packed = new Grid(grid.size());
        for (int row = 0; row < grid.size(); row++) {
            List<Integer> tiles = tilesOf(grid, row, false, false);
            for (int cell = 0; cell < tiles.size(); cell++) {
                packed.set(row, cell, tiles.get(cell));
            }
        }
        return packed;
    }

    @Test
    void pourMovesEachChosenBoardToAFreeLaneOnce() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            Batch from =
                    batchOf(Stream.generate(() -> someGrid(3, random)).limit(64).toList());
            Batch queue = new Batch(3);
            List<List<Integer>> expected = new ArrayList<>();
            for (long lanes :
                    new long[] {random.nextLong() & random.nextLong(), random.nextLong() & random.nextLong()}) {
                IntStream.range(0, 64)
                        .filter(lane -> (lanes >>> lane & 1) == 1)
                        .forEach(lane -> expected.add(lineOf(from, lane, 2)));
                for (long rest = lanes; rest != 0; ) {
                    rest = queue.pour(from, rest);
                }
            }

            assertThat(IntStream.range(0, 64)
                            .filter(lane -> (queue.used >>> lane & 1) == 1)
                            .mapToObj(lane -> lineOf(queue, lane, 2)))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    /** {@code -Dforkbound.boards=N} tries more. */
    @Test
    void searchReachesJustTheRanksThatBruteForceDoes() {
        for (int seed = 0; seed < Integer.getInteger("forkbound.boards", 1500); seed++) {
            Random random = new Random(seed * 7919L);
            int size = 1 + random.nextInt(seed % 8 == 0 ? 32 : 7);
            int moves = 1 + random.nextInt(size > 7 ? 4 : 6);
            Grid grid = someGrid(size, random);
            grid = grid.lifted(random.nextInt(3) == 0 ? random.nextInt(16 - grid.topRank()) : 0);
            int best = best(grid, moves);
            SlicedSearch search = new SlicedSearch(size, moves);

            for (int rank = Math.max(2, grid.topRank() + 1);
                    rank <= Math.min(best + 2, SlicedSearch.HIGHEST_TARGET);
                    rank++) {
                assertThat(search.mayReach(grid, moves, rank, boards -> true))
                        .as("seed %d, rank %d", seed, rank)
                        .isEqualTo(rank <= best);
            }
        }
    }

    /** Each slide leaves its board turned, which changes none of the tiles that it can make. */
    private static int best(Grid grid, int moves) {
        int best = grid.topRank();
        for (int move = 0; move < 4 && moves > 0; move++) {
            Grid next = new Grid(grid.size());
            for (int line = 0; line < grid.size(); line++) {
                List<Integer> slid = merged(tilesOf(grid, line, move < LEFT, move % 2 == 1), grid.size());
                for (int cell = 0; cell < grid.size(); cell++) {
                    next.set(line, cell, slid.get(cell));
                }
            }
            best = Math.max(best, best(next, moves - 1));
        }
        return best;
    }

    /** Large boards and longer games fill the queues. The one-board search, which best first uses, is tested against the plain rules. */
    @Test
    void engineGivesTheSamePathsWithTheSlicedSearchAsWithout() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            Rules rules = new Rules(someGrid(10 + random.nextInt(5), random), 8 + random.nextInt(5));
            Search search = Search.of(Instance.optimizing(rules, rules))
                    .deterministic(true)
                    .threads(1 + seed % 2);

            assertThat(search.strategy(Strategy.DEPTH_FIRST).run().path())
                    .isEqualTo(search.strategy(Strategy.BEST_FIRST).run().path());
        }
    }
}
