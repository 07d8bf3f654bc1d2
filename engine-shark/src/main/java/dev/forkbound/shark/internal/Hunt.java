package dev.forkbound.shark.internal;

import dev.forkbound.api.EndGame;
import dev.forkbound.api.Evaluator;
import dev.forkbound.api.Moves;
import dev.forkbound.api.SearchProblem;
import org.jspecify.annotations.Nullable;

/** The shark's moves and score. A move's code, which checkpoints store, is the number of the fish eaten. */
final class Hunt implements SearchProblem<Pond>, Evaluator<Pond> {

    private final BatchSearches batches;
    private final Stock stock;
    private final Geometry chart;
    private final int largestFish;
    private final int allFish;

    Hunt(Stock stock, BatchSearches batches) {
        this.stock = stock;
        this.batches = batches;
        chart = new Geometry(stock.size());
        largestFish = stock.fish().size();
        allFish = largestFish * (largestFish + 1) / 2;
    }

    @Override
    public Pond start() {
        Pond pond = new Pond(chart, stock);
        pond.eat(pond.fishAt(0));
        return pond;
    }

    @Override
    public void moves(Pond pond, Moves out) {
        int cell = Geometry.cell(pond.shark());
        int stride = chart.stride(pond.shark());
        for (int steps = chart.room(pond.shark()); steps > 0; steps--) {
            cell += stride;
            int fish = pond.fishAt(cell);
            if (fish != Pond.NO_FISH) {
                out.add(fish, boundAfter(pond, fish));
            }
        }
    }

    /**
     * The shark takes its prey's pose, so a fish that faces the wall is its last.
     *
     * <p>If only an empty corner lies ahead, there is at most one more. A fish is pushed only into a cell that another
     * is leaving, and whatever is in that corner has had its turn. So the last fish to get there swam in, and any step
     * into a corner faces the wall.
     */
    private int boundAfter(Pond pond, int fish) {
        int pose = pond.poseOf(fish);
        int eaten = pond.eaten() + fish;
        if (chart.room(pose) == 0) {
            return eaten;
        }
        boolean deadEnd =
                chart.facesCorner(pose) && pond.fishAt(Geometry.cell(pose) + chart.stride(pose)) == Pond.NO_FISH;
        return deadEnd ? Math.min(allFish, eaten + largestFish) : allFish;
    }

    @Override
    public Pond apply(Pond pond, int fish, @Nullable Pond spare) {
        Pond next = spare == null ? new Pond(chart, stock.fish().size()) : spare;
        next.copy(pond);
        next.eat(fish);
        return next;
    }

    @Override
    public long value(Pond pond) {
        return pond.eaten();
    }

    /** The fish eaten and the fish left always sum to the same. */
    @Override
    public long bound(Pond pond) {
        return allFish;
    }

    @Override
    public boolean finish(Pond pond, EndGame out) {
        return batches.finish(chart, pond, out);
    }

    @Override
    public String render(Pond pond) {
        return pond.draw(stock.size());
    }
}
