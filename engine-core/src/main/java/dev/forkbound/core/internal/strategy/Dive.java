package dev.forkbound.core.internal.strategy;

import com.google.common.primitives.Longs;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.space.KeyBuffer;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.Failures;
import dev.forkbound.core.internal.tree.MoveList;
import dev.forkbound.core.internal.tree.Question;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows one path, always by the move that leaves the best value, so that there is a solution at once. It ranks no move by its bound, since
 * a bound for every successor of every step can take longer than the whole search may. Each step counts as one node.
 *
 * @param <S> a position in the puzzle
 */
final class Dive<S> implements SearchStrategy {
    /** What the statistics call it. */
    static final String NAME = "dive";

    /** It gives up at a state whose best so many children have all been visited or cut. */
    private static final int CHILDREN_TRIED = 64;

    private final Task task;
    private final Question<S> question;
    private final MoveList moves;
    private final Set<List<Long>> visited = new HashSet<>();

    private @Nullable S state;
    private MovePath path = MovePath.START;

    private boolean ended;

    Dive(Task task, Question<S> question) {
        this.task = task;
        this.question = question;
        this.moves = MoveList.of(question.flip(), true);
    }

    @Override
    public boolean canRun() {
        return !ended;
    }

    @Override
    public boolean isInFirstPass() {
        return state != null;
    }

    @Override
    public void search(long nodes, long nanos) {
        task.searchAside(NAME, nodes, nanos, round -> {
            long made = 0;
            try {
                do {
                    step(round);

                } while (++made < nodes && !ended && !round.haltIfDue());
            } catch (Throwable e) {
                throw Failures.thrown(e, question.problem(), path);
            } finally {
                moves.release();
            }

            task.crew().graphs().team.credit(made);
            return made;
        });
    }

    private void step(Incumbent round) {
        S next = state == null ? question.problem().start() : bestChildOf(state);
        boolean solves = next != null && question.problem().isSolution(next);
        if (next != null && solves && question.score(next) >= round.cutoff()) {
            round.offer(new Solution(question.score(next), path));
        }
        ended = next == null || (solves && question.isCheapest()) || path.length() == MovePath.LONGEST;
        state = ended ? null : next;
    }

    private @Nullable S bestChildOf(S parent) {
        long[] scores = new long[moves.list(question.problem(), parent)];
        for (int place = 0; place < scores.length && !task.crew().threads.isStopping(); place++) {
            Heartbeat.beat();
            scores[place] = question.score(question.problem().apply(parent, moves.code(place * MoveList.STRIDE), null));
        }
        for (int tries = Math.min(scores.length, CHILDREN_TRIED); tries > 0; tries--) {
            int place = Longs.indexOf(scores, Longs.max(scores));
            int at = place * MoveList.STRIDE;
            scores[place] = Long.MIN_VALUE;
            S child = question.problem().apply(parent, moves.code(at), null);
            KeyBuffer key = new KeyBuffer();
            question.problem().key(child, key);
            if ((key.isEmpty() || visited.add(List.of(key.low(), key.high())))
                    && question.bound(child) >= task.state().cutoff()) {
                path = path.then(moves.code(at), moves.rank(at));
                return child;
            }
        }
        return null;
    }
}
