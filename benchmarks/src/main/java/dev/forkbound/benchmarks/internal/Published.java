package dev.forkbound.benchmarks.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import dev.forkbound.api.Word;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Published instances, which are not part of the project.
 *
 * <p>{@code korf100.txt} has the boards of R. Korf, Artificial Intelligence 27 (1985), one a line: its number, 16 tiles,
 * its shortest solution and the nodes that Korf's search made. {@code clique/} has DIMACS graphs as NAME.in, with the
 * size of the largest clique in NAME.out. {@code flow-shop/} and {@code tsptw/} hold the same for those puzzles.
 */
record Published(Path folder, List<Board> korf, List<Path> graphs) {
    static final String SKIPPED = "skipped: needs --published";

    record Board(String number, String tiles, String length, long korfNodes) {}

    Published(Path folder) {
        this(folder, boards(folder.resolve("korf100.txt")), Disk.list(folder.resolve("clique"), "*.in"));
    }

    private static List<Board> boards(Path file) {
        List<Board> boards = new ArrayList<>();
        for (Line line : Input.of(file.toString(), Disk.read(file)).lines()) {
            if (!line.text().startsWith("#")) {
                List<Word> words = line.words(19, "a number, 16 tiles, a length and a node count");
                String tiles = words.subList(1, 17).stream().map(Word::text).collect(joining(" "));
                boards.add(new Board(
                        words.get(0).text(),
                        tiles,
                        words.get(17).text(),
                        words.get(18).toLong()));
            }
        }
        boards.sort(Comparator.comparingLong(Board::korfNodes).reversed());
        return boards;
    }

    /** Writes out some of Korf's boards with their answers. They are ranked from 1, the hardest by his node count. */
    List<Path> korfBoards(Bench bench, int firstRank, int lastRank) {
        checkState(korf.size() == 100, "korf100.txt holds %s boards, not 100", korf.size());
        List<Path> files = new ArrayList<>();
        for (Board board : korf.subList(firstRank - 1, lastRank)) {
            bench.write("korf-" + board.number() + ".out", board.length());
            files.add(bench.write("korf-" + board.number() + ".in", board.tiles()));
        }
        return files;
    }
}
