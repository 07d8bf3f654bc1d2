package dev.forkbound.runner.internal.shell;

import java.io.File;

/** The launcher cannot see which Java stands behind a version manager's shim, so the JVM tells it when that has changed. */
public final class ClassDataArchive {
    private ClassDataArchive() {}

    /** Deletes the archive's stamp if another Java made it, so that the launcher makes it again on the next run. */
    public static void dropIfStale() {
        String stamp = System.getProperty("forkbound.archive.stamp");
        if (stamp != null
                && !System.getProperty("java.vm.version").equals(System.getProperty("forkbound.archive.java"))) {
            new File(stamp).delete();
        }
    }
}
