package dev.forkbound.core.internal.strategy;

import dev.forkbound.core.Strategy;
import dev.forkbound.core.internal.checkpoint.WorkSection;
import dev.forkbound.core.internal.graph.GraphSearch;
import dev.forkbound.core.internal.graph.WholeGraph;
import dev.forkbound.core.internal.run.Member;
import dev.forkbound.core.internal.run.SearchStrategy;
import java.util.List;
import java.util.function.Supplier;

/** Runs one member by itself. When its memory is spent, a fallback says what carries on. */
record Alone(Member member, Supplier<SearchStrategy> fallback) implements SearchStrategy, Proof.Source {
    @Override
    public boolean isFinished() {
        return member.isFinished();
    }

    @Override
    public SearchStrategy advance(long nodes, long nanos) {
        member.search(nodes, nanos);
        if (member.canRun() || member.isFinished()) {
            return this;
        }
        member.close();
        return fallback.get();
    }

    @Override
    public double shareDone() {
        return isFinished() ? 1 : member.shareDone();
    }

    @Override
    public List<WorkSection> save() {
        return member.save();
    }

    @Override
    public boolean isResult() {
        return member instanceof WholeGraph;
    }

    @Override
    public Proof proof() {
        if (member instanceof GraphSearch graph && graph.canRun()) {
            return new Proof(Strategy.BEST_FIRST, graph, null);
        }
        member.close();
        return new Proof(member instanceof Beam ? Strategy.BEAM : Strategy.DEPTH_FIRST, null, null);
    }
}
