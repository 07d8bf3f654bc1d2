package dev.forkbound.shark.internal;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.shark.internal.Stock.Fish;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes random ponds, and simplifies them toward fish that stand in order and all face up. */
final class StockGenerator implements Generator {
    private static final int JUDGE_SIZE = 4;
    private static final int UP = 1;
    private static final int DOWN = 5;

    @Override
    public int minSize() {
        return JUDGE_SIZE;
    }

    @Override
    public int maxSize() {
        return JUDGE_SIZE;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < Stock.MIN_SIZE || size > Stock.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a pond has a size from " + Stock.MIN_SIZE + " to " + Stock.MAX_SIZE + ", not " + size);
        }
        List<Fish> fish = new ArrayList<>();
        for (int number = 1; number <= size * size; number++) {
            fish.add(new Fish(number, 1 + random.nextInt(Geometry.HEADINGS)));
        }
        Collections.shuffle(fish, random);
        // Five of the eight directions end the hunt in the corner, which tests little, so most ponds avoid them.
        if (random.nextInt(8) != 0) {
            fish.set(0, new Fish(fish.get(0).number(), DOWN + random.nextInt(3)));
        }
        return new Stock(size, fish).text();
    }

    /** Each variant puts one more fish in its own cell or turns one more up, so shrinking ends. */
    @Override
    public List<String> shrink(Input input) {
        Stock stock = StockReader.read(input);
        if (stock.size() != JUDGE_SIZE) {
            return List.of();
        }
        List<String> variants = new ArrayList<>();
        for (int cell = 0; cell < stock.fish().size(); cell++) {
            Fish fish = stock.fish().get(cell);
            if (fish.direction() != UP) {
                List<Fish> turned = new ArrayList<>(stock.fish());
                turned.set(cell, new Fish(fish.number(), UP));
                variants.add(new Stock(JUDGE_SIZE, turned).text());
            }
            int home = fish.number() - 1;
            if (home != cell) {
                List<Fish> sorted = new ArrayList<>(stock.fish());
                sorted.set(cell, new Fish(sorted.get(home).number(), fish.direction()));
                sorted.set(home, new Fish(fish.number(), sorted.get(home).direction()));
                variants.add(new Stock(JUDGE_SIZE, sorted).text());
            }
        }
        return variants;
    }
}
