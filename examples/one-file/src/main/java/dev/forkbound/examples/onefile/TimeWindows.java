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
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The travelling salesman with time windows: the least travel time of a tour from node 0 that reaches each node by its
 * deadline, and waits there if it is early. The input is in López-Ibáñez's form: N, N rows of N travel times, and N rows of
 * the earliest and the latest time. Lines that start with # are skipped. Times may have five decimals,
 * so the search and JSON count in hundred-thousandths. A move is the number of the next node.
 */
public final class TimeWindows implements Puzzle {
    private static final int DECIMALS = 5;
    private static final long LATEST = 1_000_000_000_000_000L;

    @Override
    public String name() {
        return "time-windows";
    }

    @Override
    public String summary() {
        return "Shortest tour that reaches each place in its time window";
    }

    @Override
    public List<Input> splitCases(Input input) {
        return input.casesOfRows(rows ->
                rows.size() > 1 && rows.get(1).words().size() == nodes(rows.get(0)) ? 1 + 2 * nodes(rows.get(0)) : 0);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        List<Line> rows = input.rowsAmongText();
        if (rows.isEmpty()) {
            throw input.error("found no numbers, expected the number of nodes first");
        }
        int nodes = nodes(rows.get(0));
        if (rows.size() != 1 + 2 * nodes) {
            throw rows.get(0)
                    .error("expected " + nodes + " rows of travel times and " + nodes + " windows, found "
                            + (rows.size() - 1) + " rows");
        }

        long[][] travel = new long[nodes][];
        long[][] windows = new long[nodes][];
        for (int node = 0; node < nodes; node++) {
            travel[node] = times(rows.get(1 + node).words(nodes, "a travel time to each node"));
            windows[node] = times(rows.get(1 + nodes + node).words(2, "the earliest and the latest time"));
        }
        Rules rules = new Rules(travel, windows);
        return Instance.optimizing(rules, rules);
    }

    private static int nodes(Line head) {
        return head.words(1, "the number of nodes").get(0).toInt("number of nodes", 2, 1000);
    }

    private static long[] times(List<Word> words) {
        long[] times = words.stream().mapToLong(word -> word.toScaled(DECIMALS)).toArray();
        if (Arrays.stream(times).anyMatch(time -> time < 0 || time > LATEST)) {
            throw words.get(0).error("expected times from 0 to 10,000,000,000");
        }
        return times;
    }

    @Override
    public String answerText(long value) {
        return BigDecimal.valueOf(value, DECIMALS).stripTrailingZeros().toPlainString();
    }

    @Override
    public Optional<Generator> generator(Options options) {
        return Optional.of(new Towns());
    }

    /** The start of a tour. Customers, the nodes other than 0, are numbered by their deadlines. */
    private static final class Tour {
        /** A bit for each customer that is still to be visited. */
        final long[] left;

        int count;
        int node;
        long time;
        long travelled;

        // The sums of the cheapest ways into, and out of, the nodes that are still to be entered, and left.
        long cheapestIn;
        long cheapestOut;

        Tour(int customers) {
            left = new long[(customers + 63) / 64];
        }

        /** Returns the first customer left from a number on, or -1. */
        int next(int from) {
            for (int word = from >> 6; word < left.length; word++) {
                long bits = word == from >> 6 ? left[word] & -1L << from : left[word];
                if (bits != 0) {
                    return 64 * word + Long.numberOfTrailingZeros(bits);
                }
            }
            return -1;
        }
    }

    private static final class Rules implements SearchProblem<Tour>, Evaluator<Tour> {
        private final long[][] travel;

        /** Travel times need not obey the triangle inequality, so these allow any detour. */
        private final long[][] quickest;

        private final long longestQuickest;
        private final long[] opens;
        private final long[] closes;
        private final int[] nodeOf;
        private final long[] cheapestIn;
        private final long[] cheapestOut;

        Rules(long[][] travel, long[][] windows) {
            int nodes = travel.length;
            this.travel = travel;
            opens = Arrays.stream(windows).mapToLong(window -> window[0]).toArray();
            closes = Arrays.stream(windows).mapToLong(window -> window[1]).toArray();
            nodeOf = IntStream.range(1, nodes)
                    .boxed()
                    .sorted(Comparator.comparingLong(node -> closes[node]))
                    .mapToInt(node -> node)
                    .toArray();
            quickest = Arrays.stream(travel).map(long[]::clone).toArray(long[][]::new);
            for (int via = 0; via < nodes; via++) {
                for (long[] from : quickest) {
                    for (int to = 0; to < nodes; to++) {
                        from[to] = Math.min(from[to], from[via] + quickest[via][to]);
                    }
                }
            }
            longestQuickest =
                    Arrays.stream(quickest).flatMapToLong(Arrays::stream).max().orElseThrow();
            cheapestIn = IntStream.range(0, nodes)
                    .mapToLong(to -> cheapest(from -> leg(from, to)))
                    .toArray();
            cheapestOut = IntStream.range(0, nodes)
                    .mapToLong(from -> cheapest(to -> leg(from, to)))
                    .toArray();
        }

        /** Returns a leg's travel time, or more than any if no tour can use it. */
        private long leg(int from, int to) {
            return from != to && opens[from] + travel[from][to] <= closes[to] ? travel[from][to] : LATEST;
        }

        private long cheapest(IntToLongFunction legs) {
            return IntStream.range(0, travel.length).mapToLong(legs).min().orElseThrow();
        }

        @Override
        public Tour start() {
            Tour tour = new Tour(nodeOf.length);
            for (int customer = 0; customer < nodeOf.length; customer++) {
                tour.left[customer >> 6] |= 1L << customer;
            }
            tour.time = opens[0];
            tour.cheapestIn = Arrays.stream(cheapestIn).sum();
            tour.cheapestOut = Arrays.stream(cheapestOut).sum();
            return tour;
        }

        /** The earliest deadline comes first. A visit after which someone can no longer be reached is left out. */
        @Override
        public void moves(Tour tour, Moves out) {
            for (int customer = tour.next(0); customer >= 0; customer = tour.next(customer + 1)) {
                int node = nodeOf[customer];
                long time = Math.max(opens[node], tour.time + travel[tour.node][node]);
                boolean getsHome = tour.count + 1 < nodeOf.length || time + travel[node][0] <= closes[0];
                if (time <= closes[node] && getsHome && !strands(tour, customer, time)) {
                    out.add(customer);
                }
            }
        }

        private boolean strands(Tour tour, int customer, long time) {
            long[] from = quickest[nodeOf[customer]];
            for (int other = tour.next(0);
                    other >= 0 && closes[nodeOf[other]] < time + longestQuickest;
                    other = tour.next(other + 1)) {
                if (other != customer && time + from[nodeOf[other]] > closes[nodeOf[other]]) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Tour apply(Tour tour, int customer, @Nullable Tour spare) {
            Tour next = spare == null ? new Tour(nodeOf.length) : spare;
            int node = nodeOf[customer];
            System.arraycopy(tour.left, 0, next.left, 0, next.left.length);
            next.left[customer >> 6] ^= 1L << customer;
            next.count = tour.count + 1;
            next.node = node;
            next.time = Math.max(opens[node], tour.time + travel[tour.node][node]);
            next.travelled = tour.travelled + travel[tour.node][node] + (isSolution(next) ? travel[node][0] : 0);
            next.cheapestIn = tour.cheapestIn - cheapestIn[node];
            next.cheapestOut = tour.cheapestOut - cheapestOut[tour.node];
            return next;
        }

        /** The way home is part of the last move. */
        @Override
        public boolean isSolution(Tour tour) {
            return tour.count == nodeOf.length;
        }

        @Override
        public void key(Tour tour, Key out) {
            out.add(tour.node);
            for (long word : tour.left) {
                out.add(word);
            }
            out.lessIsBetter(tour.time);
        }

        /** The key says how many visits have been made. */
        @Override
        public boolean limitsMoves() {
            return false;
        }

        @Override
        public Sense sense() {
            return Sense.MINIMIZE;
        }

        @Override
        public long value(Tour tour) {
            return tour.travelled;
        }

        @Override
        public long bound(Tour tour) {
            return tour.travelled + (isSolution(tour) ? 0 : Math.max(tour.cheapestIn, tour.cheapestOut));
        }

        @Override
        public String moveName(Tour tour, int customer) {
            return Integer.toString(nodeOf[customer]);
        }

        @Override
        public String render(Tour tour) {
            return "at node " + tour.node + " at time " + tour.time + ", with " + (nodeOf.length - tour.count)
                    + " left to visit";
        }
    }

    /** A given number of nodes, with random times. Some have no tour. */
    private static final class Towns implements Generator {
        @Override
        public int minSize() {
            return 2;
        }

        @Override
        public int maxSize() {
            return 8;
        }

        @Override
        public String generate(int nodes, Random random) {
            StringBuilder text = new StringBuilder(nodes + "\n");
            for (int cell = 1; cell <= nodes * nodes; cell++) {
                text.append(1 + random.nextInt(9)).append(cell % nodes == 0 ? '\n' : ' ');
            }
            text.append("0 ").append(8 * nodes).append('\n');
            for (int node = 1; node < nodes; node++) {
                int opens = random.nextInt(4 * nodes);
                text.append(opens)
                        .append(' ')
                        .append(opens + random.nextInt(6 * nodes))
                        .append('\n');
            }
            return text.toString();
        }
    }
}
