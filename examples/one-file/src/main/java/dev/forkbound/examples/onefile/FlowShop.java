package dev.forkbound.examples.onefile;

import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Key;
import dev.forkbound.api.Line;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import dev.forkbound.api.Sense;
import dev.forkbound.api.Word;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The permutation flow shop: every job passes through all machines in order, and the last should end as early as it can.
 * The input is in Taillard's form: the numbers of jobs and of machines, perhaps with more on that line, and then for each
 * machine the time of each job. Headings are skipped. A move is the number of the next job.
 */
public final class FlowShop implements Puzzle {

    @Override
    public String name() {
        return "flow-shop";
    }

    @Override
    public String summary() {
        return "Least makespan of a permutation flow shop";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows -> rows.get(0).words().size() < 2 ? 0 : 1 + machines(rows.get(0)));
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(readTimes(input));
        return Instance.optimizing(rules, rules);
    }

    private static int machines(Line head) {
        return head.words().get(1).toInt("number of machines", 1, 100);
    }

    /** Returns the times by job and then by machine. */
    private static int[][] readTimes(Input input) {
        List<Line> rows = input.rowsAmongText();
        if (rows.isEmpty() || rows.get(0).words().size() < 2) {
            String problem = "expected the numbers of jobs and of machines";
            throw rows.isEmpty() ? input.error(problem) : rows.get(0).error(problem);
        }
        Line head = rows.get(0);
        int jobs = head.words().get(0).toInt("number of jobs", 1, 1000);
        int machines = machines(head);
        if (rows.size() != 1 + machines) {
            throw head.error("expected " + machines + " rows of times, found " + (rows.size() - 1));
        }
        int[][] times = new int[jobs][machines];
        for (int machine = 0; machine < machines; machine++) {
            List<Word> words = rows.get(1 + machine).words(jobs, "a time for each job");
            for (int job = 0; job < jobs; job++) {
                times[job][machine] = words.get(job).toInt("time", 0, 1_000_000);
            }
        }
        return times;
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Shops());
    }

    /** The first jobs in order. */
    private static final class Schedule {
        /** A bit for each job that has been placed. */
        final long[] placed;

        /** For each machine, when it has finished those. */
        final int[] free;

        /** For each machine, the work of the other jobs. */
        final int[] work;

        int count;

        Schedule(int jobs, int machines) {
            placed = new long[(jobs + 63) / 64];
            free = new int[machines];
            work = new int[machines];
        }

        boolean has(int job) {
            return (placed[job >> 6] >> job & 1) != 0;
        }
    }

    private static final class Rules implements SearchProblem<Schedule>, Evaluator<Schedule> {
        private final int[][] times;
        private final int jobs;
        private final int machines;

        /** By machine and then by job, what the job needs on the later machines. */
        private final int[][] tails;

        /** For each machine, the jobs in rising order of that. */
        private final int[][] byTail;

        Rules(int[][] times) {
            this.times = times;
            jobs = times.length;
            machines = times[0].length;
            tails = new int[machines][jobs];
            byTail = new int[machines][];
            for (int machine = 0; machine < machines; machine++) {
                int next = machine + 1;
                int[] tail = tails[machine];
                Arrays.setAll(
                        tail, job -> Arrays.stream(times[job], next, machines).sum());
                byTail[machine] = IntStream.range(0, jobs)
                        .boxed()
                        .sorted(Comparator.comparingInt(job -> tail[job]))
                        .mapToInt(job -> job)
                        .toArray();
            }
        }

        @Override
        public Schedule start() {
            Schedule empty = new Schedule(jobs, machines);
            Arrays.setAll(
                    empty.work,
                    machine ->
                            Arrays.stream(times).mapToInt(job -> job[machine]).sum());
            return empty;
        }

        @Override
        public void moves(Schedule schedule, Moves out) {
            for (int job = 0; job < jobs; job++) {
                if (!schedule.has(job)) {
                    out.add(job);
                }
            }
        }

        @Override
        public Schedule apply(Schedule schedule, int job, @Nullable Schedule spare) {
            Schedule next = spare == null ? new Schedule(jobs, machines) : spare;
            System.arraycopy(schedule.placed, 0, next.placed, 0, next.placed.length);
            next.placed[job >> 6] |= 1L << job;
            next.count = schedule.count + 1;
            int done = 0;
            for (int machine = 0; machine < machines; machine++) {
                done = Math.max(done, schedule.free[machine]) + times[job][machine];
                next.free[machine] = done;
                next.work[machine] = schedule.work[machine] - times[job][machine];
            }
            return next;
        }

        @Override
        public boolean isSolution(Schedule schedule) {
            return schedule.count == jobs;
        }

        /** The first machine never waits, so the jobs decide its time. The last one's time is the value. */
        @Override
        public void key(Schedule schedule, Key out) {
            for (long word : schedule.placed) {
                out.add(word);
            }
            for (int machine = 1; machine < machines - 1; machine++) {
                out.lessIsBetter(schedule.free[machine]);
            }
        }

        /** The key says how many jobs have been placed. */
        @Override
        public boolean limitsMoves() {
            return false;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }

        @Override
        public long value(Schedule schedule) {
            return schedule.free[machines - 1];
        }

        /** Ignall and Schrage's bound: a machine does all its work, and its last job then goes through the rest. */
        @Override
        public long bound(Schedule schedule) {
            int bound = schedule.free[machines - 1];
            for (int machine = 0; machine < machines && schedule.count < jobs; machine++) {
                int place = 0;
                while (schedule.has(byTail[machine][place])) {
                    place++;
                }
                bound = Math.max(
                        bound,
                        schedule.free[machine] + schedule.work[machine] + tails[machine][byTail[machine][place]]);
            }
            return bound;
        }

        @Override
        public String moveName(Schedule schedule, int job) {
            return Integer.toString(job + 1);
        }

        @Override
        public String render(Schedule schedule) {
            return schedule.count + " of " + jobs + " jobs placed; the machines are free at "
                    + Arrays.toString(schedule.free);
        }
    }

    /** Shops of a given number of jobs. */
    private static final class Shops implements Generator {
        @Override
        public int minSize() {
            return 1;
        }

        @Override
        public int maxSize() {
            return 7;
        }

        @Override
        public String generate(int jobs, Random random) {
            int machines = 1 + random.nextInt(5);
            StringBuilder text = new StringBuilder(jobs + " " + machines + "\n");
            for (int cell = 1; cell <= jobs * machines; cell++) {
                text.append(random.nextInt(jobs > maxSize() ? 100 : 10)).append(cell % jobs == 0 ? '\n' : ' ');
            }
            return text.toString();
        }
    }
}
