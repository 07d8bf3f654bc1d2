package dev.forkbound.shark.internal;

import dev.forkbound.shark.internal.Stock.Fish;
import java.nio.charset.Charset;

/** A position in the hunt: the shark has eaten, the fish have swum, and it is the shark's turn again. */
final class Pond {
    /** The fish in an empty cell. It has a pose that nobody reads, so a swap needs no test. */
    static final int NO_FISH = 0;

    /** One for each heading. A locale that has no arrows gets the nearest ASCII. */
    static final String ARROWS =
            Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")))
                            .newEncoder()
                            .canEncode('↖')
                    ? "↑↖←↙↓↘→↗"
                    : "^`<,v\\>/";

    private final Geometry chart;
    private final byte[] fishAt;
    private final short[] poseOf;

    /** Bit n is set while fish n lives. Most positions have few fish left, and only those are walked. */
    private long livingBelow64;

    private long livingFrom64;
    private int shark;
    private int eaten;

    /** Makes a pond for {@link #copy} to fill. */
    Pond(Geometry chart, int cells) {
        this.chart = chart;
        fishAt = new byte[cells];
        poseOf = new short[cells + 1];
    }

    /** Makes the pond as it is before the shark comes. */
    Pond(Geometry chart, Stock stock) {
        this(chart, stock.fish().size());
        for (int cell = 0; cell < fishAt.length; cell++) {
            Fish fish = stock.fish().get(cell);
            fishAt[cell] = (byte) fish.number();
            poseOf[fish.number()] = (short) Geometry.pose(cell, fish.direction() - 1);
            toggleLife(fish.number());
        }
    }

    void copy(Pond other) {
        System.arraycopy(other.fishAt, 0, fishAt, 0, fishAt.length);
        System.arraycopy(other.poseOf, 0, poseOf, 0, poseOf.length);
        livingBelow64 = other.livingBelow64;
        livingFrom64 = other.livingFrom64;
        shark = other.shark;
        eaten = other.eaten;
    }

    /** The shark takes a fish's cell and heading, and then the others swim. */
    void eat(int fish) {
        shark = poseOf[fish];
        eaten += fish;
        fishAt[Geometry.cell(shark)] = NO_FISH;
        toggleLife(fish);
        swim();
    }

    private void toggleLife(int fish) {
        long bit = 1L << fish;
        long from64 = -(fish / Long.SIZE);
        livingBelow64 ^= bit & ~from64;
        livingFrom64 ^= bit & from64;
    }

    /**
     * Each fish's pose is read a turn early, and again if that turn pushes it. Read on time, it would have to wait until the
     * processor knows which fish was pushed. One loop serves both words of the living: a copy for each compiles to slower code.
     */
    private void swim() {
        byte[] fishAt = this.fishAt;
        short[] poseOf = this.poseOf;
        int sharkCell = Geometry.cell(shark);
        for (int first = 0; first < poseOf.length; first += Long.SIZE) {
            long rest = first == 0 ? livingBelow64 : livingFrom64;
            int fish = first + lowestOrZero(rest);
            int from = poseOf[fish];
            while (rest != 0) {
                rest &= rest - 1;
                int next = first + lowestOrZero(rest);
                int nextFrom = poseOf[next];
                int to = chart.swim(from, sharkCell);
                byte other = fishAt[Geometry.cell(to)];
                fishAt[Geometry.cell(from)] = other;
                fishAt[Geometry.cell(to)] = (byte) fish;
                poseOf[fish] = (short) to;
                poseOf[other] = (short) Geometry.pose(Geometry.cell(from), Geometry.heading(poseOf[other]));
                from = other == next ? poseOf[next] : nextFrom;
                fish = next;
            }
        }
    }

    private static int lowestOrZero(long bits) {
        return Long.numberOfTrailingZeros(bits) & (Long.SIZE - 1);
    }

    int fishLeft() {
        return Long.bitCount(livingBelow64) + Long.bitCount(livingFrom64);
    }

    /** Returns the living fish in ascending order. */
    int[] living() {
        int[] living = new int[fishLeft()];
        for (int fish = 1, rank = 0; rank < living.length; fish++) {
            if (fishAt[Geometry.cell(poseOf[fish])] == fish) {
                living[rank++] = fish;
            }
        }
        return living;
    }

    int fishAt(int cell) {
        return fishAt[cell];
    }

    int poseOf(int fish) {
        return poseOf[fish];
    }

    /** Returns the shark's pose. */
    int shark() {
        return shark;
    }

    /** Returns the sum of the numbers eaten. */
    int eaten() {
        return eaten;
    }

    /** Draws each fish as its number and an arrow, the shark as a red S, and an empty cell as a dot. */
    String draw(int size) {
        int width = Integer.toString(fishAt.length).length();
        StringBuilder picture = new StringBuilder();
        for (int cell = 0; cell < fishAt.length; cell++) {
            int fish = fishAt[cell];
            String label = fish == NO_FISH ? "." : Integer.toString(fish);
            picture.append(" ".repeat(width - label.length()));
            if (cell == Geometry.cell(shark)) {
                picture.append("\033[1;31mS").append(arrow(shark)).append("\033[0m");
            } else {
                picture.append(label).append(fish == NO_FISH ? ' ' : arrow(poseOf[fish]));
            }
            picture.append((cell + 1) % size == 0 ? "\n" : "  ");
        }
        return picture.toString().replace(" \n", "\n").stripTrailing();
    }

    private static char arrow(int pose) {
        return ARROWS.charAt(Geometry.heading(pose));
    }
}
