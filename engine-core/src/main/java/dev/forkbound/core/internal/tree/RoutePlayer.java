package dev.forkbound.core.internal.tree;

import com.google.common.collect.Lists;
import dev.forkbound.api.internal.Heartbeat;
import dev.forkbound.api.internal.SpaceEngine.Aim;
import dev.forkbound.core.internal.space.Listing;
import dev.forkbound.core.internal.space.Space;
import dev.forkbound.core.internal.space.Space.Keyed;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays moves by their codes, and returns the states on the way. It looks at no other moves, so it costs a small search little.
 *
 * @param <S> a position in the puzzle
 */
public final class RoutePlayer<S> extends Listing<S> {
    /** The moves of the listing in hand that come before the wanted one. */
    private int before;

    private @Nullable Keyed<S> reached;
    private final List<Object> labels = new ArrayList<>();
    private final List<Long> amounts = new ArrayList<>();
    private int code;
    private boolean isLast;
    private long total;

    private RoutePlayer(Space<S> space) {
        super(space);
    }

    /**
     * Plays a solution, as an instance's path.
     *
     * @return null unless it is legal, ends at a goal with the given total, and beats no bound on its way
     */
    public static <S> @Nullable Walk<S> solution(Space<S> space, MovePath path, long total) {
        RoutePlayer<S> player = new RoutePlayer<>(space);
        Walk<S> route = player.play(path, total, true);
        Keyed<S> last = player.reached;
        if (route == null || last == null || !space.isGoal(last.state(), last.low(), last.high())) {
            return null;
        }
        space.requireUnchanged(last.state(), last.low(), last.high());
        return route;
    }

    /** Does the same for a path that may end anywhere. */
    public static <S> @Nullable Walk<S> route(Space<S> space, MovePath path, long total) {
        return new RoutePlayer<>(space).play(path, total, false);
    }

    private @Nullable Walk<S> play(MovePath moves, long expected, boolean solves) {
        // The first code is the place of the start.
        int[] codes = new int[Math.max(1, moves.length() + (space.definition.choosesStart ? 0 : 1))];
        int end = codes.length;
        for (MovePath step = moves; step.length() > 0; step = step.prefix(step.length() - 1)) {
            codes[--end] = step.move();
        }
        List<Keyed<S>> path = new ArrayList<>(codes.length);

        reached = space.starts.get(codes[0]);
        for (Keyed<S> at; (at = reached) != null; ) {
            Heartbeat.beat();
            path.add(at);
            long bound = solves ? space.bound(total, space.estimate(at.state())) : expected;
            if (space.aim == Aim.BEST ? bound < expected : bound > expected) {
                return null;
            } else if (path.size() == codes.length) {
                path.forEach(each -> space.requireUnchanged(each.state(), each.low(), each.high()));
                return total == expected
                        ? new Walk<>(total, Lists.transform(path, Keyed::state), labels, amounts, space.scale)
                        : null;
            }
            reached = null;
            code = codes[path.size()];
            before = code;
            isLast = path.size() == codes.length - 1;
            space.list(at.state(), at.low(), at.high(), path.size() - 1, this);
        }
        return null;
    }

    @Override
    protected void accept(@Nullable Object label, S state, long amount) {
        if (before-- == 0) {
            // Only a guard, or the comparison with a goal state, needs the key.
            reached = isLast || space.canChange(state) ? space.keyed(state) : new Keyed<>(state, 0, 0);
            labels.add(Space.labelOf(label, code));
            amounts.add(amount);
            total = space.totalAfter(total, amount);
        }
    }

    @Override
    protected void skip() {
        before--;
    }
}
