package dev.forkbound.core.internal.strategy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.Snapshot;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.FewestMoves;
import dev.forkbound.core.internal.graph.FirstPathWalk;
import dev.forkbound.core.internal.graph.Fold;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.run.SearchState;
import dev.forkbound.core.internal.run.SearchStrategy;
import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.BranchLister;
import dev.forkbound.core.internal.tree.FreeCycles;
import dev.forkbound.core.internal.tree.Question;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a search deterministic. Once that has proven the answer, this asks whether any branch before the best path holds a solution as
 * good, and asks again of each one that it finds. Threads and tables can change which solution answers that question but not whether one
 * does, so the path that remains is the first in one thread's order. If the proof has left a graph, a {@link FirstPathWalk} reads the path
 * off that first, and for a space there is then nothing left to ask.
 *
 * <p>If a path has a cycle that costs nothing, only the branches before the cycle's end are asked about. Should they hold
 * no such solution, one thread would go round that cycle for ever. There is then no first path, whichever run finds that
 * out, and {@link FewestMoves} picks one.
 */
final class FirstPath implements SearchStrategy {
    private final Task whole;
    private final SearchState state;
    private final Question<?> question;

    /** The strategy at work, and what is to be done once it is finished. Nothing is, once the path is settled. */
    private SearchStrategy inner = new Finished();

    private @Nullable Runnable next;

    /** The branches before the path that may hold a solution, beyond those that are being searched. */
    private List<Branch> later = List.of();

    /** Goes on with saved work, whether that is for the answer or for the path. */
    FirstPath(Task whole, List<WorkSection> saved) {
        this.whole = whole;
        this.state = whole.state();
        this.question = whole.question();
        if (!state.isProven()) {
            run(Strategies.resume(whole, saved), this::afterProof);
        } else if (!saved.isEmpty() && saved.get(0).name().equals(FewestMoves.SECTION)) {
            pickFewestMoves(saved.get(0), null);
        } else if (!saved.isEmpty()) {
            // Only a fold can tell best totals apart quickly, and it starts from the top.
            boolean folds = Strategies.suitsFold(whole)
                    && List.of(WorkSection.START, Fold.SECTION)
                            .contains(saved.get(0).name());
            Task ties = new Task(whole.crew(), state.forTies(), folds ? null : branchesBefore());
            run(Strategies.resume(ties, saved), () -> afterSearch(ties));
        }
        moveOn();
    }

    private void run(SearchStrategy strategy, Runnable then) {
        inner = strategy;
        next = then;
    }

    private void moveOn() {
        while (next != null && inner.isFinished()) {
            Runnable step = next;
            next = null;
            step.run();
        }
    }

    private Proof takeProof() {
        Proof proof = Proof.of(inner, whole.settings().strategy());
        inner = new Finished();
        return proof;
    }

    private void afterProof() {
        if (state.best() != null) {
            state.prove();
            Proof proof = takeProof();
            if (proof.graph() != null && question.hasKey()) {
                walk(proof.graph());
            } else {
                ask(proof, null);
            }
        }
    }

    private void walk(GraphSearch graph) {
        SearchState ties = state.forTies();
        FirstPathWalk<?> walk = new FirstPathWalk<>(graph, ties, question);
        run(new Fallback(walk, spent -> new Finished()), () -> {
            walk.close();
            if (!adopt(ties) || question.space() == null) {
                ask(new Proof(Strategy.BEST_FIRST, graph, null), null);
            } else if (walk.hasEarlierCycle()) {
                pickFewestMoves(null, graph);
            }
        });
    }

    private boolean adopt(SearchState ties) {
        Solution found = ties.best();
        if (found != null) {
            state.replacePath(found.path());
        }
        return found != null;
    }

    /** Returns the best path up to the end of a cycle that it could repeat for ever, if it has one. */
    private Optional<MovePath> freeCycle() {
        Solution best = requireNonNull(state.best());
        return whole.crew().threads.call(() -> Optional.ofNullable(new FreeCycles<>(question).endOfFirst(best)));
    }

    private MovePath end() {
        return freeCycle().orElse(requireNonNull(state.best()).path());
    }

    private List<Branch> branchesBefore() {
        MovePath end = end();
        return whole.crew().threads.call(() -> new BranchLister<>(question).before(end));
    }

    /**
     * Best first tends to answer from the last of the branches, and so gains one branch for a whole search. So once it has answered, it is
     * asked about half of them at a time.
     *
     * @param first no earlier branch holds a solution, or null if nothing has been asked yet
     */
    private void ask(Proof proof, @Nullable Branch first) {
        if (proof.graph() != null) {
            proof.graph().close();
        }
        MovePath end = proof.ties() == null ? MovePath.START : end();
        List<Branch> branches = proof.ties() == null
                ? branchesBefore()
                : proof.ties().stream()
                        .filter(branch -> branch.path().compareTo(end) < 0)
                        .toList();
        if (first != null && proof.strategy() == Strategy.BEST_FIRST) {
            askInHalves(branches.stream()
                    .filter(branch -> branch.compareTo(first) >= 0)
                    .toList());
        } else {
            search(branches, List.of(), proof.strategy());
        }
    }

    private void askInHalves(List<Branch> branches) {
        int half = (branches.size() + 1) / 2;
        search(branches.subList(0, half), branches.subList(half, branches.size()), Strategy.BEST_FIRST);
    }

    private void search(List<Branch> now, List<Branch> rest, Strategy strategy) {
        Task ties = new Task(whole.crew(), state.forTies(), now);
        later = rest;
        run(now.isEmpty() ? new Finished() : Strategies.begin(ties, strategy), () -> afterSearch(ties));
    }

    private void afterSearch(Task ties) {
        Proof proof = takeProof();
        boolean found = adopt(ties.state());
        if (found && proof.graph() != null && question.space() != null) {
            walk(proof.graph());
        } else if (found) {
            ask(proof, Iterables.getFirst(ties.roots(), null));
        } else {
            if (proof.graph() != null) {
                proof.graph().close();
            }
            if (!later.isEmpty()) {
                askInHalves(later);
            } else if (freeCycle().isPresent()) {
                pickFewestMoves(null, null);
            }
        }
    }

    private void pickFewestMoves(@Nullable WorkSection saved, @Nullable GraphSearch proof) {
        SearchState ties = state.forTies();
        List<Branch> roots = saved == null ? List.of(Branch.root(ties.ceiling())) : saved.branches();
        FewestMoves search = new FewestMoves(whole.crew().graphs(), ties, roots, proof);
        later = List.of();
        run(new Fallback(saved == null ? search : search.resume(saved), spent -> new Finished()), () -> {
            if (!adopt(ties)) {
                state.warnings.add(
                        "the path is a best one, but another run may give another: moves that cost nothing form a"
                                + " cycle, and the memory for kept nodes is too small to find the shortest such path");
            }
        });
    }

    @Override
    public boolean isFinished() {
        return next == null;
    }

    @Override
    public void search(long nodes, long nanos) {
        inner.search(nodes, nanos);
        moveOn();
    }

    @Override
    public double shareDone() {
        return inner.shareDone();
    }

    /** Saved work has to cover all that is left, so a search of some of the branches is begun again for all. */
    @Override
    public List<WorkSection> save() {
        return later.isEmpty() ? inner.save() : Snapshot.START.work();
    }
}
