package dev.forkbound.benchmarks.internal;

/** The classic count of N queens, with the whole state in three int arguments. */
record HandQueens(int size) implements HandWritten {
    @Override
    public long solve() {
        return count((1 << size) - 1, 0, 0);
    }

    @Override
    public long nodes() {
        return 0;
    }

    private static long count(int openColumns, int rising, int falling) {
        if (openColumns == 0) {
            return 1;
        }
        long total = 0;
        for (int free = openColumns & ~(rising | falling); free != 0; free &= free - 1) {
            int queen = free & -free;
            total += count(openColumns ^ queen, (rising | queen) << 1, (falling | queen) >>> 1);
        }
        return total;
    }
}
