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
 * A move is the number of the next job.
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
        return FlowShopReader.split(input);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        Rules rules = new Rules(FlowShopReader.read(input));
        return Instance.optimizing(rules, rules);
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

/**
 * Reads the numbers of jobs and of machines, perhaps with more on that line. The times follow in one of three forms: a row for each
 * machine, as Taillard gives them; a row for each job; or a row for each job with the machine before each time, as in OR-Library. A
 * square table is read in Taillard's form. Headings are skipped. It is in this file so that {@code --plugins FlowShop.java} needs no other.
 */
final class FlowShopReader {
    private FlowShopReader() {}

    static List<Input> split(Input input) {
        return input.casesOfRows(rows -> rows.size() < 2 || rows.get(0).words().size() < 2
                ? 0
                : 1 + Table.of(rows).height());
    }

    /** Returns the times by job and then by machine. */
    static int[][] read(Input input) {
        List<Line> rows = input.rowsAmongText();
        if (rows.isEmpty() || rows.get(0).words().size() < 2) {
            String problem = "expected the numbers of jobs and of machines";
            throw rows.isEmpty() ? input.error(problem) : rows.get(0).error(problem);
        }
        Line head = rows.get(0);
        Table table = Table.of(rows);
        if (rows.size() != 1 + table.height()) {
            throw head.error("expected " + table.height() + " rows of times, found " + (rows.size() - 1));
        }
        if (table.jobs == table.machines
                && table.jobs > 1
                && !table.pairs
                && head.words().size() == 2) {
            input.warn(head, "the table is square, so each row was read as a machine; if each is a job, transpose it");
        }
        int[][] times = new int[table.jobs][table.machines];
        int step = table.pairs ? 2 : 1;
        for (int row = 0; row < table.height(); row++) {
            Line line = rows.get(1 + row);
            List<Word> words = table.byJob
                    ? line.words(
                            step * table.machines,
                            table.pairs ? "each machine and its time" : "a time for each machine")
                    : line.words(table.jobs, "a time for each job");
            if (table.pairs && !isInOrder(line, table.machines)) {
                throw line.error("expected each machine in order, with its time; another order makes a job shop");
            }
            for (int i = 0; i < words.size() / step; i++) {
                int time = words.get(step * i + step - 1).toInt("time", 0, 1_000_000);
                times[table.byJob ? row : i][table.byJob ? i : row] = time;
            }
        }
        return times;
    }

    /** The shape of the times, which their first row tells. */
    private record Table(int jobs, int machines, boolean byJob, boolean pairs) {
        static Table of(List<Line> rows) {
            int jobs = rows.get(0).words().get(0).toInt("number of jobs", 1, 1000);
            int machines = rows.get(0).words().get(1).toInt("number of machines", 1, 100);
            int width = rows.size() > 1 ? rows.get(1).words().size() : jobs;
            // With twice as many jobs as machines, a machine's row is as wide as a row of pairs.
            boolean pairs = width == 2 * machines
                    && (width != jobs
                            || (rows.size() > jobs
                                    && rows.subList(1, 1 + jobs).stream().allMatch(row -> isInOrder(row, machines))));
            return new Table(jobs, machines, pairs || (width == machines && width != jobs), pairs);
        }

        int height() {
            return byJob ? jobs : machines;
        }
    }

    /** Whether a row has a pair for each machine in turn, numbered from 0 or from 1. */
    private static boolean isInOrder(Line row, int machines) {
        List<Word> words = row.words();
        long first = words.get(0).toLong();
        return words.size() == 2 * machines
                && (first == 0 || first == 1)
                && IntStream.range(0, machines)
                        .allMatch(machine -> words.get(2 * machine).toLong() == first + machine);
    }
}
