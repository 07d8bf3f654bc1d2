package dev.forkbound.game2048.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The rules as the judge states them, on tile values, sharing no code with the solver. */
final class PlainRules {
    static final List<String> MOVES = List.of("up", "down", "left", "right");

    private PlainRules() {}

    static long[][] parse(String text) {
        Scanner numbers = new Scanner(text);
        int size = numbers.nextInt();
        long[][] board = new long[size][size];
        for (long[] row : board) {
            Arrays.setAll(row, column -> numbers.nextLong());
        }
        return board;
    }

    /** Merges the tiles of one line, given from the wall outward. */
    static List<Long> merge(List<Long> tiles) {
        List<Long> merged = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            boolean pair = i + 1 < tiles.size() && tiles.get(i).equals(tiles.get(i + 1));
            merged.add(pair ? 2 * tiles.get(i++) : tiles.get(i));
        }
        return merged;
    }

    static long[][] slide(long[][] board, String move) {
        return slide(board, move, PlainRules::merge);
    }

    static long[][] slide(long[][] board, String move, UnaryOperator<List<Long>> merger) {
        int size = board.length;
        boolean vertical = move.equals("up") || move.equals("down");
        boolean backward = move.equals("down") || move.equals("right");
        long[][] next = new long[size][size];
        for (int line = 0; line < size; line++) {
            List<Long> tiles = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                int cell = backward ? size - 1 - i : i;
                long tile = vertical ? board[cell][line] : board[line][cell];
                if (tile != 0) {
                    tiles.add(tile);
                }
            }
            tiles = merger.apply(tiles);
            for (int i = 0; i < tiles.size(); i++) {
                int cell = backward ? size - 1 - i : i;
                next[vertical ? cell : line][vertical ? line : cell] = tiles.get(i);
            }
        }
        return next;
    }

    static long largest(long[][] board) {
        long largest = 0;
        for (long[] row : board) {
            for (long tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }

    /** Visits every board that any number of moves can reach. */
    static long bestEver(long[][] start) {
        Set<String> seen = new HashSet<>();
        Deque<long[][]> open = new ArrayDeque<>();
        long best = 0;
        for (open.add(start); !open.isEmpty(); ) {
            long[][] board = open.remove();
            if (seen.add(Arrays.deepToString(board))) {
                best = Math.max(best, largest(board));
                MOVES.forEach(move -> open.add(slide(board, move)));
            }
        }
        return best;
    }

    /** Tries every sequence of moves. */
    static long best(long[][] board, int moves) {
        return best(board, moves, PlainRules::merge);
    }

    static long best(long[][] board, int moves, UnaryOperator<List<Long>> merger) {
        if (moves == 0) {
            return largest(board);
        }
        long best = 0;
        for (String move : MOVES) {
            best = Math.max(best, best(slide(board, move, merger), moves - 1, merger));
        }
        return best;
    }
}
