package dev.forkbound.benchmarks.internal;

import java.util.HashMap;
import java.util.Map;

/** Counts the games of {@link PegSolitaire} layer by layer, over a {@link HashMap} from each board to the ways of reaching it. */
record HandPegs(PegSolitaire game) implements HandWritten {
    @Override
    public long solve() {
        Map<Long, Long> layer = Map.of(game.start().pegs(), 1L);
        for (int made = 0; made < game.jumps(); made++) {
            Map<Long, Long> next = new HashMap<>();
            for (Map.Entry<Long, Long> entry : layer.entrySet()) {
                long pegs = entry.getKey();
                for (int jump = 0; jump < PegSolitaire.TOUCHED.length; jump++) {
                    if ((pegs & PegSolitaire.TOUCHED[jump]) == PegSolitaire.NEEDED[jump]) {
                        next.merge(
                                PegSolitaire.canonical(pegs ^ PegSolitaire.TOUCHED[jump]), entry.getValue(), Long::sum);
                    }
                }
            }
            layer = next;
        }
        return layer.entrySet().stream()
                .filter(entry -> game.isSolution(new PegSolitaire.Board(entry.getKey())))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    @Override
    public long nodes() {
        return 0;
    }
}
