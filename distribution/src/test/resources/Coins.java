import dev.forkbound.api.Input;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Moves;
import dev.forkbound.api.Option;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.api.SearchProblem;
import java.io.File;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Counts the ways to get 10 heads in 20 tosses. Until a file called "open" appears in the folder that --gate names, the
 * search crawls, and each process that takes part leaves a mark there. So a test can act in mid-search.
 */
public final class Coins implements Puzzle {
    private static final Option<String> GATE = Option.text("gate", "The folder", "");
    private static final Option<Boolean> BENT = Option.flag("bent", "Throw after three heads");
    private static final int HEADS = 10;

    record Tosses(int made, int heads) {}

    @Override
    public String name() {
        return "coins";
    }

    @Override
    public String summary() {
        return "A count that a test can hold up";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(GATE, BENT);
    }

    @Override
    public Instance<?> read(Input input, Options options) {
        String gate = options.get(GATE);
        boolean bent = options.get(BENT);
        return Instance.counting(new SearchProblem<Tosses>() {
            private volatile boolean open = gate.isEmpty();

            @Override
            public Tosses start() {
                return new Tosses(0, 0);
            }

            @Override
            public void moves(Tosses tosses, Moves out) {
                if (!open) {
                    new File(gate, Long.toString(ProcessHandle.current().pid())).mkdir();
                    LockSupport.parkNanos(2_000_000);
                    open = new File(gate, "open").exists();
                }
                if (tosses.made() < 20) {
                    out.add(1);
                    out.add(0);
                }
            }

            @Override
            public Tosses apply(Tosses tosses, int head, Tosses spare) {
                if (bent && tosses.made() == 2 && tosses.heads() + head == 3) {
                    throw new IllegalStateException("the coin is bent");
                }
                return new Tosses(tosses.made() + 1, tosses.heads() + head);
            }

            @Override
            public boolean isSolution(Tosses tosses) {
                return tosses.made() == 20 && tosses.heads() == HEADS;
            }
        });
    }
}
