package dev.forkbound.cluster.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.PuzzleFailure;
import dev.forkbound.core.internal.tree.Round;
import dev.forkbound.core.internal.tree.Scores;
import dev.forkbound.core.internal.tree.Solution;
import dev.forkbound.core.internal.tree.Tally;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One round on the cluster.
 *
 * <p>A harvest replaces its {@link Seat}'s branches and adds to the tally in one step. A task that is lost, late or not
 * waited for changes neither, so a count stays exact whatever the workers do.
 *
 * <p>A worker keeps what it hands back, which suits its table, until another has nothing. Then the task with the most
 * left is halted, and the {@link Deck} deals its branches out.
 */
final class Dispatch {
    private final Roster roster;
    private final Timing timing;
    private final Round round;
    private final Collection<Seat> seats;
    private final long started = System.nanoTime();
    private final Deck deck;

    /** The round's nodes, less those tallied and those that tasks in flight may visit. */
    private long nodesLeft;

    private boolean dealt;
    private long lastSplit = started;
    private Tally tally = Tally.ZERO;
    private long bestCut = Scores.LOWEST;
    private @Nullable Solution best;
    private @Nullable PuzzleFailure failure;

    /** The seats are a live view. */
    Dispatch(Roster roster, Round round, List<Branch> open, Collection<Seat> seats) {
        this.roster = roster;
        this.timing = roster.timing;
        this.round = round;
        this.seats = seats;
        this.nodesLeft = round.nodes();
        this.deck = new Deck(open, seats);
    }

    /** Takes in whatever the workers have said. */
    void collect() {
        for (Find find; (find = roster.nextFind()) != null; ) {
            long task = find.task();
            if (flights().anyMatch(flight -> flight.task.id() == task)) {
                improve(find.solution());
            }
        }
        Set<Member> present = Set.copyOf(roster.members());
        for (Seat seat : seats) {
            if (seat.reading != null && seat.reading.isDone()) {
                hasSucceeded(seat, seat.reading);
                seat.reading = null;
            }
            if (seat.flight != null) {
                check(seat, seat.flight, present.contains(seat.member));
            }
        }
    }

    private void check(Seat seat, Flight flight, boolean present) {
        if (flight.harvest.isDone()) {
            if (hasSucceeded(seat, flight.harvest)) {
                accept(seat, flight);
            } else {
                abandon(seat, flight);
            }
        } else if (!present) {
            abandon(seat, flight);
        } else if (flight.age() - timing.slice() > seat.member.patience()) {
            seat.member.markOverdue();
            roster.warn(seat.member.remote.name() + " does not answer; its work goes to the others");
            abandon(seat, flight);
        }
    }

    private boolean hasSucceeded(Seat seat, CompletableFuture<?> answer) {
        try {
            answer.join();
            return true;
        } catch (CompletionException e) {
            if (e.getCause() instanceof PuzzleFailure thrown) {
                failure = requireNonNullElse(failure, thrown);
            } else {
                roster.leave(seat.member.remote, Roster.reason(e));
            }
            return false;
        }
    }

    private void accept(Seat seat, Flight flight) {
        Harvest harvest = flight.harvest.join();
        seat.flight = null;
        seat.branches.clear();
        seat.branches.addAll(harvest.open());
        seat.nodes += harvest.tally().nodes();
        tally = tally.plus(harvest.tally());
        bestCut = Math.max(bestCut, harvest.bestCut());
        refund(flight.task.round().nodes() - harvest.tally().nodes());
        if (harvest.best() != null) {
            improve(harvest.best());
        }
    }

    private void abandon(Seat seat, Flight flight) {
        flight.halt();
        seat.abandon();
        refund(flight.task.round().nodes());
    }

    private void refund(long nodes) {
        if (round.nodes() != Long.MAX_VALUE) {
            nodesLeft += nodes;
        }
    }

    private void improve(Solution solution) {
        if (best == null || solution.score() > best.score()) {
            flights().forEach(flight -> flight.learn(solution.score()));
        }
        best = Solution.better(best, solution);
    }

    boolean hasFailed() {
        return failure != null;
    }

    /**
     * Keeps the workers busy, or winds the round down, and waits for news for no longer than {@code nanos}.
     *
     * @return false once the round is over
     */
    boolean advance(boolean stranded, long nanos) {
        // Even the shortest round deals once, so that a search of nothing but short rounds gets somewhere.
        boolean over = (dealt && timeLeft() <= 0) || (best != null && round.isEndedBy(best.score()));
        long nap = nanos;
        if (over) {
            flights().forEach(Flight::halt);
        } else {
            nap = Math.min(nap, feed() ? timing.leastRun() : Long.MAX_VALUE);
            nap = dealt ? Math.min(nap, timeLeft()) : nap;
        }
        if (flights().findAny().isEmpty() && (over || stranded || nodesLeft == 0 || deck.isSpent())) {
            return false;
        }
        roster.nap(nap);
        return true;
    }

    private long timeLeft() {
        return round.nanos() - (System.nanoTime() - started);
    }

    /** Gives tasks to the idle workers, and returns whether any is left without one. */
    private boolean feed() {
        Set<Member> present = Set.copyOf(roster.members());
        List<Seat> idle = new ArrayList<>();
        for (Seat seat : seats) {
            if (seat.isIdle() && present.contains(seat.member)) {
                idle.add(seat);
            } else if (seat.flight == null) {
                deck.takeBack(seat);
            }
        }
        if (idle.isEmpty() || nodesLeft == 0) {
            return false;
        }
        tally = tally.plus(new Tally(0, 0, 0, 0, deck.deal(idle), 0));
        int hungry = 0;
        for (int i = 0; i < idle.size() && nodesLeft > 0; i++) {
            if (idle.get(i).branches.isEmpty()) {
                hungry++;
            } else {
                send(idle.get(i), idle.size() - i);
            }
        }
        split(hungry);
        return hungry > 0;
    }

    /** Sends a seat's branches, with an even share of the nodes that so many workers have left between them. */
    private void send(Seat seat, int sharers) {
        long nodes = round.nodes() == Long.MAX_VALUE ? Long.MAX_VALUE : Math.max(1, nodesLeft / sharers);
        refund(-nodes);
        long need = best == null ? round.need() : Scores.above(best.score());
        long nanos = Math.min(timing.slice(), timeLeft());
        Round slice = new Round(seat.scopeIn(round), need, round.ceiling(), round.stopsAtCeiling(), nodes, nanos);
        Task task = new Task(
                roster.nextTaskId(), slice, seat.branches.stream().sorted().toList());
        seat.flight = new Flight(seat.member.remote, task);
        roster.expect(seat.member, seat.flight.harvest);
        dealt = true;
    }

    /** Halts the largest tasks. A worker that does not answer is passed over the next time. */
    private void split(int hungry) {
        if (hungry > 0 && System.nanoTime() - lastSplit >= timing.leastRun()) {
            seats.stream()
                    .filter(seat ->
                            seat.flight != null && !seat.flight.isHalted() && seat.flight.age() >= timing.leastRun())
                    .sorted(Comparator.comparingDouble(Seat::share).reversed())
                    .limit(hungry)
                    .forEach(seat -> {
                        requireNonNull(seat.flight).halt();
                        lastSplit = System.nanoTime();
                    });
        }
    }

    /** Ends the round now: harvests that do not come within the grace are done without. */
    void stop() {
        boolean interrupted = Thread.interrupted();
        long from = System.nanoTime();
        flights().forEach(Flight::halt);
        for (long left; flights().findAny().isPresent() && (left = timing.grace() - (System.nanoTime() - from)) > 0; ) {
            roster.nap(left);
            interrupted |= Thread.interrupted();
            collect();
        }
        for (Seat seat : seats) {
            if (seat.flight != null) {
                abandon(seat, seat.flight);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns what the round found, once no task is in flight, or throws the first of the puzzle's failures. */
    Harvest harvest() {
        if (failure != null) {
            throw failure;
        }
        return new Harvest(deck.open(), best, bestCut, tally);
    }

    private Stream<Flight> flights() {
        return seats.stream().map(seat -> seat.flight).filter(Objects::nonNull);
    }
}
