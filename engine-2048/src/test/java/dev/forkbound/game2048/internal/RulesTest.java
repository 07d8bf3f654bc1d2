package dev.forkbound.game2048.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.api.Input;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private record Listed(int move, long bound, boolean dominated) {}

    private static List<Listed> movesOf(Rules rules, Board board) {
        List<Listed> listed = new ArrayList<>();
        rules.moves(board, new Moves() {
            @Override
            public void add(int move) {
                add(move, Long.MAX_VALUE);
            }

            @Override
            public void add(int move, long bound) {
                listed.add(new Listed(move, bound, false));
            }

            @Override
            public void addDominated(int move) {
                listed.add(new Listed(move, Long.MAX_VALUE, true));
            }
        });
        return listed;
    }

    private static long[][] tiles(Rules rules, Board board, int size) {
        return PlainRules.parse(size + " " + plain(rules.render(board)).replace('.', '0'));
    }

    private static String plain(String picture) {
        return picture.replaceAll("\033\\[\\d+m", "");
    }

    private static Board play(Rules rules, int... moves) {
        Board board = rules.start();
        for (int move : moves) {
            movesOf(rules, board);
            board = rules.apply(board, move, null);
        }
        return board;
    }

    @ParameterizedTest
    @CsvSource({
        "0, up,    '. 2 ./. . ./. . .'",
        "1, down,  '. . ./. . ./. 2 .'",
        "2, left,  '. . ./2 . ./. . .'",
        "3, right, '. . ./. . 2/. . .'"
    })
    void moveCodesKeepTheirMeaning(int code, String name, String picture) {
        Rules rules = new Rules(Boards.grid("3 0 0 0 0 2 0 0 0 0"), 1);
        assertThat(rules.moveName(rules.start(), code)).isEqualTo(name);
        assertThat(plain(rules.render(play(rules, code)))).isEqualTo(picture.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource({
        "2 2 2 0, 4 2 . ., . . 2 4",
        "2 2 2 2, 4 4 . ., . . 4 4",
        "2 2 4 8, 4 4 8 ., . 4 4 8",
        "2 0 0 2, 4 . . ., . . . 4",
        "2 4 2 0, 2 4 2 ., . 2 4 2"
    })
    void thePairNearestTheWallMergesOnce(String row, String left, String right) {
        Rules rules = new Rules(Boards.grid("4 " + row + " 0".repeat(12)), 1);
        assertThat(plain(rules.render(play(rules, 2)))).startsWith(left + "\n");
        assertThat(plain(rules.render(play(rules, 3)))).startsWith(right + "\n");
    }

    @Test
    void tilesAreDrawnInAlignedColumns() {
        Rules rules = new Rules(Boards.grid("2 1024 2 0 16"), 0);
        assertThat(plain(rules.render(rules.start()))).isEqualTo("1024    2\n   .   16");
    }

    @Test
    void slidesFollowThePlainRulesOnEverySizeWhateverTheSpareHeld() {
        Random random = new Random(1);
        for (int round = 0; round < 128; round++) {
            int size = 1 + round % Grid.MAX_SIZE;
            String text = Boards.any(size, random);
            Rules rules = new Rules(Boards.grid(text), 12);
            long[][] expected = PlainRules.parse(text);
            Board board = rules.start();
            Board spare = play(new Rules(Boards.grid(Boards.any(size, random)), 2), 0, 3);
            for (int step = 0; step < 12; step++) {
                Listed listed = movesOf(rules, board).get(random.nextInt(4));
                long[][] before = expected;
                expected = PlainRules.slide(before, rules.moveName(board, listed.move()));
                Board next = rules.apply(board, listed.move(), spare);
                assertThat(listed.dominated()).as(text).isEqualTo(Arrays.deepEquals(before, expected));
                assertThat(rules.value(next)).as(text).isEqualTo(PlainRules.largest(expected));
                if (step % 4 == 3) {
                    assertThat(Arrays.deepEquals(tiles(rules, next, size), expected))
                            .as(text)
                            .isTrue();
                }
                spare = board;
                board = next;
            }
        }
    }

    @Test
    void noBoundIsBeatenAndOnlyMovesThatChangeNothingAreDominated() {
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            int size = round < 568 ? 1 + round % 8 : round - 567;
            String text = Boards.any(size, random);
            Rules rules = new Rules(Boards.grid(text), size > 8 ? 3 : round / 8 % 6);
            verify(rules, rules.start(), PlainRules.parse(text), text);
        }
    }

    /** Walks the whole tree beside the plain rules, and returns the largest tile in it. */
    private static long verify(Rules rules, Board board, long[][] tiles, String text) {
        long best = PlainRules.largest(tiles);
        for (Listed listed : movesOf(rules, board)) {
            long[][] next = PlainRules.slide(tiles, rules.moveName(board, listed.move()));
            long below = verify(rules, rules.apply(board, listed.move(), null), next, text);
            assertThat(listed.bound()).as(text).isGreaterThanOrEqualTo(below);
            assertThat(listed.dominated()).as(text).isEqualTo(Arrays.deepEquals(tiles, next));
            best = Math.max(best, below);
        }
        assertThat(rules.bound(board)).as(text).isGreaterThanOrEqualTo(best);
        return best;
    }

    @Test
    void aMoveIsBoundedByWhereItLeavesTheTiles() {
        // Left makes a 4 above the other 4. Right makes it too, but in the wrong column.
        Rules rules = new Rules(Boards.grid("3 2 2 0 4 1 0 0 0 0"), 2);
        assertThat(movesOf(rules, rules.start())).contains(new Listed(2, 8, false), new Listed(3, 4, false));
    }

    @Test
    void boardsWithOneKeyAreEqualOrMirroredInTheDiagonal() {
        Random random = new Random(3);
        int matches = 0;
        for (int round = 0; round < 40; round++) {
            int size = 2 + round % 5;
            Rules rules = new Rules(Boards.grid(Boards.any(size, random)), 100);
            Map<List<Long>, long[][]> seen = new HashMap<>();
            for (int walk = 0; walk < 60; walk++) {
                Board board = play(rules, random.ints(random.nextInt(5), 0, 4).toArray());
                List<Long> key = new ArrayList<>();
                rules.key(board, key::add);
                long[][] tiles = tiles(rules, board, size);
                long[][] earlier = seen.put(key, tiles);
                if (earlier != null) {
                    matches++;
                    assertThat(Arrays.deepEquals(earlier, tiles) || Arrays.deepEquals(earlier, mirrored(tiles)))
                            .isTrue();
                }
            }
        }
        assertThat(matches).isGreaterThan(500);
    }

    @Test
    void theKeyTellsApartRanksThatDifferOnlyInTheHighPlane() {
        List<Long> first = new ArrayList<>();
        List<Long> second = new ArrayList<>();
        Rules rules = new Rules(Boards.grid("2 1 2 131072 0"), 100);
        rules.key(rules.start(), first::add);
        rules.key(new Rules(Boards.grid("2 1 131072 2 0"), 100).start(), second::add);
        assertThat(first).isNotEqualTo(second);
    }

    private static long[][] mirrored(long[][] tiles) {
        long[][] mirrored = new long[tiles.length][tiles.length];
        for (int row = 0; row < tiles.length; row++) {
            for (int column = 0; column < tiles.length; column++) {
                mirrored[column][row] = tiles[row][column];
            }
        }
        return mirrored;
    }

    @Test
    void guidanceCountsTheTilesInThePicture() {
        Random random = new Random(3);
        for (int size = 1; size <= 20; size++) {
            Rules rules = (Rules) new Game2048()
                    .read(
                            Input.of(
                                    "board",
                                    new Game2048()
                                            .generator(Options.defaults())
                                            .orElseThrow()
                                            .generate(size, random)),
                            Options.defaults())
                    .problem();
            Board board = play(rules, random.nextInt(4), random.nextInt(4));

            assertThat(rules.guidance(board))
                    .isEqualTo(-Arrays.stream(tiles(rules, board, size))
                            .flatMapToLong(Arrays::stream)
                            .filter(tile -> tile > 0)
                            .count());
        }
    }
}
