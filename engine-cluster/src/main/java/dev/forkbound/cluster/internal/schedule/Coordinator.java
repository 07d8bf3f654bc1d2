package dev.forkbound.cluster.internal.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.forkbound.core.internal.tree.Branch;
import dev.forkbound.core.internal.tree.Explorer;
import dev.forkbound.core.internal.tree.Harvest;
import dev.forkbound.core.internal.tree.Round;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Searches one instance on a session's workers. It searches nothing itself, and starts no thread. */
public final class Coordinator implements Explorer {
    private final Roster roster;
    private final Job job;
    private final long timeLimit;
    private final Consumer<String> warnings;
    private final long started = System.nanoTime();

    /** In the order of joining. Those who have left keep their seats, for the statistics. */
    private final Map<Member, Seat> seats = new LinkedHashMap<>();

    private boolean stranded;

    /**
     * Prepares a search that is about to begin.
     *
     * @param timeLimit the driver's. A round that ends before it is a pause, and waits for slow workers
     */
    public Coordinator(Roster roster, Job job, @Nullable Duration timeLimit, Consumer<String> warnings) {
        this.roster = roster;
        this.job = job;
        this.timeLimit = timeLimit == null ? Long.MAX_VALUE : NANOSECONDS.convert(timeLimit);
        this.warnings = warnings;
    }

    @Override
    public Harvest explore(Round round, List<Branch> open) {
        Dispatch dispatch = new Dispatch(roster, round, open, seats.values());
        do {
            seatNewcomers();
            dispatch.collect();
            roster.tellWarnings(warnings);
            if (Thread.currentThread().isInterrupted() || timeLeft() <= 0 || dispatch.hasFailed()) {
                dispatch.stop();
                break;
            }
            stranded = roster.isDeserted();
        } while (dispatch.advance(stranded, timeLeft()));
        roster.tellWarnings(warnings);
        Harvest harvest = dispatch.harvest();
        stranded &= !harvest.open().isEmpty();
        if (stranded) {
            warnings.accept(roster.remedy);
        }
        return harvest;
    }

    private long timeLeft() {
        return timeLimit - (System.nanoTime() - started);
    }

    private void seatNewcomers() {
        for (Member member : roster.members()) {
            Seat seat = seats.computeIfAbsent(member, Seat::new);
            if (!seat.asked && !member.isBusy()) {
                seat.asked = true;
                seat.reading = member.remote.prepare(job);
                roster.expect(member, seat.reading);
            }
        }
    }

    @Override
    public List<Long> workerNodes() {
        return seats.values().stream().map(seat -> seat.nodes).toList();
    }

    @Override
    public int threads() {
        return seats.keySet().stream()
                .mapToInt(member -> member.remote.threads())
                .sum();
    }

    @Override
    public boolean isStranded() {
        return stranded;
    }

    /** The workers belong to the session, and each drops this search when it is given the next. */
    @Override
    public void close() {}
}
