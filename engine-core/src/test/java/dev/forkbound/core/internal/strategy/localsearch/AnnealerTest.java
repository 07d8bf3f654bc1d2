package dev.forkbound.core.internal.strategy.localsearch;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.forkbound.api.Instance;
import dev.forkbound.api.StateSpace;
import dev.forkbound.api.internal.Replay;
import dev.forkbound.core.Solve;
import dev.forkbound.core.internal.parallel.Incumbent;
import dev.forkbound.core.internal.parallel.Observer;
import dev.forkbound.core.internal.parallel.SearchThreads;
import dev.forkbound.core.internal.spi.search.Settings;
import dev.forkbound.core.internal.spi.work.Round;
import dev.forkbound.core.internal.spi.work.Scores;
import dev.forkbound.core.internal.spi.work.Solution;
import dev.forkbound.core.internal.tree.PathVerifier;
import dev.forkbound.core.internal.tree.Question;
import dev.forkbound.core.internal.tree.SolutionPlayer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The local search alone, for a fixed number of nodes, from the path that always takes the last move. */
class AnnealerTest {
    private static final Round ENDLESS =
            new Round(Round.TableAction.KEEP, Scores.LOWEST, Scores.UNLIMITED, false, 1, Long.MAX_VALUE);

    private static <S> long improve(Instance<S> instance, long nodes) {
        Question<S> question = new Question<>(instance, true);
        List<String> names = List.of();
        for (Replay<S> replay = new Replay<>(instance.problem()); ; replay.play(Iterables.getLast(replay.moves()))) {
            names = instance.problem().isSolution(replay.state()) ? List.copyOf(replay.path()) : names;
            if (replay.moves().isEmpty()) {
                break;
            }
        }
        Solution first = new SolutionPlayer<>(question).playNamed(names);
        Incumbent round =
                new Incumbent(ENDLESS, Observer.NONE, question.flip(), new SearchThreads(Settings.of(instance)));
        round.offer(first);

        new Annealer(question.unguarded(), 0, 1, () -> false).run(first, nodes, round);

        new PathVerifier<>(question).verify(round.best());
        return round.best().score() ^ question.flip();
    }

    private record Order(long placed, int time) {}

    /** On one machine, the least sum of finishing times is that of the shortest job first. Codes are places, so names must match. */
    @Test
    void sortsJobsOfAStateSpaceByTheirNames() {
        int[] lengths = new Random(2).ints(30, 1, 100).toArray();
        StateSpace<Order> space = StateSpace.from(new Order(0, 0))
                .goal(at -> Long.bitCount(at.placed) == 30)
                .moves((at, next) -> {
                    for (int job = 0; job < 30; job++) {
                        if ((at.placed >> job & 1) == 0) {
                            next.add(
                                    "job" + job,
                                    new Order(at.placed | 1L << job, at.time + lengths[job]),
                                    -at.time - lengths[job]);
                        }
                    }
                });
        int[] sorted = Arrays.stream(lengths).sorted().toArray();

        assertThat(improve(space.best(), 400_000))
                .isEqualTo(-IntStream.range(0, 30)
                        .map(job -> (30 - job) * sorted[job])
                        .sum());
    }

    private record Bag(int next, int room) {}

    /** Every state is a solution, so the search starts from the empty path and has to lengthen it. */
    @Test
    void fillsAKnapsackByTakingOrLeaving() {
        int[] weights = new Random(3).ints(40, 5, 60).toArray();
        int[] worths = new Random(4).ints(40, 5, 60).toArray();
        StateSpace<Bag> space = StateSpace.from(new Bag(0, 400)).moves((bag, next) -> {
            if (bag.next < 40) {
                next.add(
                        "take",
                        new Bag(bag.next + 1, bag.room - weights[bag.next]),
                        weights[bag.next] > bag.room ? Long.MIN_VALUE : worths[bag.next]);
                next.add("leave", new Bag(bag.next + 1, bag.room), 0);
            }
        });

        assertThat(improve(space.best(), 600_000))
                .isGreaterThan(Solve.best(space).orElseThrow().total() * 97 / 100);
    }

    /** Steps may lose, so the best solution lies short of the leaf. Mirrored states share a key and list their moves differently. */
    @Test
    void publishesOnlyPathsThatReplayWhereEqualKeysHaveOtherMoves() {
        for (int seed = 0; seed < 200; seed++) {
            int[] gains = new Random(seed).ints(25, -9, 8).toArray();
            StateSpace<Integer> space = StateSpace.from(1).key(Math::abs).moves((at, next) -> {
                for (int step : at > 0 ? new int[] {1, 2, 3} : new int[] {3, 1, 2}) {
                    int to = Math.abs(at) + step;
                    if (to < gains.length) {
                        next.to(Integer.signum(at) * (step == 2 ? -to : to), gains[to]);
                    }
                }
            });

            assertThat(improve(space.best(), 3000))
                    .as("seed %d", seed)
                    .isBetween(0L, Solve.best(space).orElseThrow().total());
        }
    }
}
