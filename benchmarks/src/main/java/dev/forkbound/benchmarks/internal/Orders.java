package dev.forkbound.benchmarks.internal;

import dev.forkbound.api.StateSpace;
import dev.forkbound.core.Solve;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** An order takes some hours on each of two machines. Which of them pay most? */
final class Orders implements EverydayJob {
    private record Shop(int order, int first, int second) {}

    private final int[] onFirst;
    private final int[] onSecond;
    private final int[] prices;
    private final Shop start;

    Orders(int count, Random random) {
        this.onFirst = random.ints(count, 1, 10).toArray();
        this.onSecond = random.ints(count, 1, 10).toArray();
        this.prices = random.ints(count, 10, 100).toArray();
        this.start = new Shop(0, 3 * count / 2, 3 * count / 2);
    }

    private boolean hasRoom(Shop shop) {
        return onFirst[shop.order] <= shop.first && onSecond[shop.order] <= shop.second;
    }

    private Shop taking(Shop shop) {
        return new Shop(shop.order + 1, shop.first - onFirst[shop.order], shop.second - onSecond[shop.order]);
    }

    private static Shop leaving(Shop shop) {
        return new Shop(shop.order + 1, shop.first, shop.second);
    }

    private long most(Shop shop, Map<Shop, Long> known) {
        Long most = shop.order == prices.length ? Long.valueOf(0) : known.get(shop);
        if (most == null) {
            most = Math.max(
                    most(leaving(shop), known), hasRoom(shop) ? prices[shop.order] + most(taking(shop), known) : 0);
            known.put(shop, most);
        }
        return most;
    }

    @Override
    public long byHand() {
        return most(start, new HashMap<>());
    }

    @Override
    public long bySolve(boolean parallel) {
        StateSpace<Shop> space = StateSpace.from(start)
                .goal(shop -> shop.order == prices.length)
                .moves((shop, next) -> {
                    if (shop.order < prices.length) {
                        next.to(leaving(shop), 0);
                        if (hasRoom(shop)) {
                            next.to(taking(shop), prices[shop.order]);
                        }
                    }
                });
        return Solve.best(parallel ? space.parallel() : space).orElseThrow().total();
    }
}
