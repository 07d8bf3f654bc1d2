package dev.forkbound.examples.tutorial;

import dev.forkbound.api.Generator;
import dev.forkbound.api.Input;
import dev.forkbound.api.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random inputs, whose size is the number of items. Small numbers make ties and exact fits, where mistakes show. */
final class Inputs implements Generator {
    @Override
    public int minSize() {
        return 1;
    }

    @Override
    public int maxSize() {
        return 12;
    }

    @Override
    public String generate(int size, Random random) {
        if (size < 1 || size > 10_000) {
            throw new IllegalArgumentException("the number of items must be from 1 to 10000, not " + size);
        }
        StringBuilder text = new StringBuilder(random.nextInt(2 * size, 3 * size + 9) + "\n");
        for (int i = 0; i < size; i++) {
            text.append(random.nextInt(1, 10) + " " + random.nextInt(1, 10) + "\n");
        }
        return text.toString();
    }

    /** Offers the input with each item left out in turn. */
    @Override
    public List<String> shrink(Input input) {
        List<String> rows = input.rows().stream().map(Line::text).toList();
        List<String> simpler = new ArrayList<>();
        for (int item = 1; item < rows.size(); item++) {
            List<String> rest = new ArrayList<>(rows);
            rest.remove(item);
            simpler.add(String.join("\n", rest) + "\n");
        }
        return simpler;
    }
}
