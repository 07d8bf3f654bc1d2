package dev.forkbound.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.forkbound.distribution.Launch.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each ends with the right answer or a clear message. In the scripts, $1 is Java and $2 the jar. */
class HardConditionsIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeABoardThatDoublesSixTimes() throws IOException {
        Files.writeString(folder.resolve("board"), "8\n" + "2 2 2 2 2 2 2 2\n".repeat(8));
    }

    private Ending run(String script) throws Exception {
        return Launch.shell(folder, script, Launch.JAVA, Launch.JAR, Launch.CHECKOUT);
    }

    @Test
    void mostThreadsInASmallHeapVisitEveryLeaf() throws Exception {
        Ending ending = run(
                "\"$1\" -Xmx64m -XX:TieredStopAtLevel=1 -jar \"$2\" solve 2048 board --moves 11 --no-prune -t 1024 --json");

        assertThat(ending.out()).contains("\"answer\":128,", "\"leaves\":4194304,", "\"threads\":1024,");
    }

    @Test
    void manyCasesLeaveNothingBehindInASmallHeap() throws Exception {
        Files.writeString(
                folder.resolve("boards"),
                ("20\n" + "2 4 8 2 16 4 2 32 8 4 2 16 2 8 4 64 2 4 2 8\n".repeat(20)).repeat(600));

        Ending ending = run("\"$1\" -Xmx48m -jar \"$2\" solve 2048 boards --moves 8");

        assertThat(ending.exit()).as(ending.err()).isZero();
        assertThat(ending.out()).hasLineCount(600);
    }

    @Test
    void endlessInputInASmallHeapIsRefused() throws Exception {
        Ending ending = run("yes 2 | \"$1\" -Xmx64m -jar \"$2\" solve 2048");

        assertThat(ending.exit()).isEqualTo(2);
        assertThat(ending.err()).hasLineCount(1).contains("the limit");
    }

    @Test
    void manyLinesInASmallHeapAreRefused() throws Exception {
        Ending ending = run("yes 2 | head -c 6000000 | \"$1\" -Xmx64m -jar \"$2\" solve 2048");

        assertThat(ending.exit()).isEqualTo(2);
        assertThat(ending.err()).hasLineCount(1).containsPattern("line 2|too large");
    }

    @Test
    void closedPipeEndsTheRunWithAMessage() throws Exception {
        Ending ending =
                run("set -o pipefail; \"$1\" -jar \"$2\" solve 2048 --moves 6 $(yes board | head -20000) | head -1");

        assertThat(ending).isEqualTo(new Ending(1, "128\tboard\n", "forkbound: cannot write to standard output\n"));
    }

    @Test
    void diskWithNoRoomKeepsThePreviousCheckpoint() throws Exception {
        String solve = "\"$1\" -XX:-UsePerfData -jar \"$2\" solve 2048 board --no-prune --checkpoint saved";
        run(solve + " --node-limit 100");
        byte[] saved = Files.readAllBytes(folder.resolve("saved"));

        Ending full = run("set -o pipefail; (ulimit -f 0; " + solve + ") 2>&1 | cat");

        assertThat(full.exit()).isEqualTo(2);
        assertThat(full.out()).hasLineCount(1).contains("cannot write checkpoint saved");
        assertThat(folder.resolve("saved")).hasBinaryContent(saved);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("board", "saved");
        assertThat(run(solve)).isEqualTo(new Ending(0, "64\n", ""));
    }

    @Test
    void localeChangesNeitherResultsNorCheckpoints() throws Exception {
        String solve = " -jar \"$2\" solve 2048 board --no-prune --json --stats --checkpoint saved";
        assertThat(run("\"$1\" -Duser.language=tr -Duser.country=TR" + solve + " --node-limit 1200")
                        .err())
                .contains("1,200 nodes")
                .containsPattern("seconds +\\d+\\.\\d+");

        assertThat(run("\"$1\" -Duser.language=ko -Duser.country=KR" + solve).out())
                .contains("\"status\":\"solved\",\"answer\":64,", "\"leaves\":1024,");
    }

    @Test
    void asciiTerminalGetsFishThatItCanShow() throws Exception {
        Ending ending = run("LC_ALL=C \"$1\" -jar \"$2\" solve shark \"$3/samples/shark.txt\" --explain");

        assertThat(ending.out()).contains("Move 1").matches("\\p{ASCII}+").doesNotContain("?");
    }

    @Test
    void verboseRunLogsToStandardErrorAlone() throws Exception {
        Ending ending = run("\"$1\" -jar \"$2\" solve 2048 board --moves 6 -v");

        assertThat(ending.out()).isEqualTo("128\n");
        assertThat(ending.err()).contains("INFO", "Solving board");
    }

    @Test
    void noEventClassLoadsWithoutARecorder() throws Exception {
        assertThat(run("\"$1\" -verbose:class -jar \"$2\" solve 2048 board").out())
                .contains("parallel.JfrEvents ")
                .doesNotContain("JfrEvents$", "jdk.jfr.Event ");
    }

    @Test
    void searchRunsOnARuntimeWithNoRecorder() throws Exception {
        assertThat(run("\"$1\" --limit-modules=java.base,java.logging -jar \"$2\" solve 2048 board"))
                .isEqualTo(new Ending(0, "64\n", ""));
    }

    /** 924 of them are open at once, which is more than the heap holds. */
    @Test
    void largeStatesInASmallHeapStayWithBestFirst() throws Exception {
        Ending ending = run(
                "echo 12 | \"$1\" -Xmx128m -jar \"$2\" solve heavy --json --plugins \"$3/distribution/src/test/resources/Heavy.java\"");

        assertThat(ending.out()).contains("\"answer\":12,", "\"strategy\":\"best-first\"");
    }

    /** The first map fills most of what is free. The second search finds the heap nearly full, and must leave it usable. */
    @Test
    void searchTakesItsMemoryFromWhatIsFreeInTheHeap() throws Exception {
        Files.writeString(folder.resolve("Host.java"), """
            import dev.forkbound.api.*;
            import dev.forkbound.core.*;
            class Host {
                public static void main(String[] args) {
                    var map = StateSpace.from(0).goal(at -> at == 489_999).moves((at, next) -> {
                        if (at % 700 < 699) next.add("right", at + 1, 1 + at * 7919L % 999);
                        if (at < 489_300) next.add("down", at + 700, 1 + at * 7919L % 999);
                    });
                    System.out.println(Search.of(map.cheapest()).run().warnings());
                    var held = new byte[700][1 << 16];
                    System.out.println(Search.of(map.cheapest()).nodeLimit(2_000_000).run().warnings());
                    System.out.println(new byte[300_000].length / held.length);
                }
            }""");

        Ending ending = run("\"$1\" -Xmx64m -XX:+UseG1GC -XX:+ExitOnOutOfMemoryError -cp \"$2\" Host.java");

        assertThat(ending.exit()).isZero();
        assertThat(ending.out()).hasLineCount(3).startsWith("[]\n[the memory for kept nodes is spent");
    }

    /** Where the system has this language, its message for a closed pipe does not hold the word. */
    @Test
    void closedPipeEndsAnEndlessListQuietly() throws Exception {
        Ending ending = run(
                "set -o pipefail; printf '.%.0s' {1..81} | LC_ALL=C.UTF-8 LANGUAGE=es \"$1\" -jar \"$2\" solve sudoku --list --deterministic --plugins \"$3/examples/one-file/target/one-file.jar\" | head -1");

        assertThat(ending).isEqualTo(new Ending(3, "123456789\n", ""));
    }

    @Test
    void fullDiskIsNotTakenForAClosedPipe() throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")));

        assertThat(run("\"$1\" -jar \"$2\" solve 2048 board --list >/dev/full").exit())
                .isEqualTo(1);
    }

    @Test
    void filesAreFoundInAFolderThatTheLocaleCannotSpell() throws Exception {
        assumeTrue(Files.exists(Path.of("/proc/self/cwd")));
        String solve = "LC_ALL=C \"$1\" -jar \"$2\" solve 2048 board --checkpoint saved";

        Ending ending = run(
                "name=$'caf\\xc3\\xa9'; mkdir $name; cp board $name; cd $name; " + solve + "; ls; cd ..; rm -r $name");

        assertThat(ending).isEqualTo(new Ending(0, "64\nboard\nsaved\n", ""));
    }

    @Test
    void checkpointThatIsALinkToAFileNotYetMadeStaysALink() throws Exception {
        run("mkdir far; ln -s far/saved link; \"$1\" -jar \"$2\" solve 2048 board --checkpoint link");

        assertThat(folder.resolve("link")).isSymbolicLink();
        assertThat(folder.resolve("far/saved")).isNotEmptyFile();
    }

    @Test
    void outputIsInTheEncodingOfTheConsole() throws Exception {
        Ending ending = run(
                "LC_ALL=C \"$1\" -Dstdout.encoding=UTF-8 -jar \"$2\" solve shark \"$3/samples/shark.txt\" --explain");

        assertThat(ending.out()).contains("↑");
    }

    @Test
    void countTooLargeForADoubleIsInTheJsonAsTextToo() throws Exception {
        Ending ending = run(
                "echo 2 100 | \"$1\" -jar \"$2\" solve dominoes --json --plugins \"$3/examples/one-file/target/one-file.jar\"");

        assertThat(ending.out()).contains("\"text\":\"573147844013817084101\"");
    }

    @Test
    void sourcePluginMayUseAllOfTheRunningJava() throws Exception {
        Files.writeString(folder.resolve("Up.java"), """
            import dev.forkbound.api.*;
            public class Up implements Puzzle {
                static int step(Object state) { return switch (state) { case Integer n -> n + 1; default -> 0; }; }
                public Instance<?> read(Input input, Options options) {
                    return StateSpace.from(0).moves((n, next) -> next.to(step(n))).goalState(3).cheapest();
                }
            }""");

        Ending ending = run("XDG_CACHE_HOME=$PWD \"$1\" -jar \"$2\" solve up board --plugins Up.java");

        assertThat(ending.out()).isEqualTo(Runtime.version().feature() >= 21 ? "3\n" : "");
        assertThat(ending.err()).doesNotContain("use --");
    }

    @ParameterizedTest
    @CsvSource({"'2 ', 2048", "'2 ', shark", "'a\\n', 2048"})
    void largestBadInputIsRefusedForItsOwnFault(String piece, String puzzle) throws Exception {
        Ending ending = run("yes '" + piece.replace("\\n", "") + "' | " + (piece.endsWith(" ") ? "tr -d '\\n' | " : "")
                + "head -c 15M | \"$1\" -Xmx128m -XX:+UseG1GC -jar \"$2\" solve " + puzzle);

        assertThat(ending.exit()).isEqualTo(2);
        assertThat(ending.err()).hasLineCount(1).contains("line 1: found");
    }

    /**
     * The limit counts all of a user's threads and does not bind root, so this needs a user who has none. Java 17 hangs in
     * its exit if it was refused a thread of its collector, so those are started at once.
     */
    @Test
    void searchEndsOnTheThreadsThatTheSystemAllows() throws Exception {
        String stranger = "setpriv --reuid=61234 --regid=61234 --clear-groups ";
        assumeTrue(run("chmod 755 . && cp \"$2\" . && " + stranger + "\"$1\" -version")
                        .exit()
                == 0);

        for (String strategy : List.of("depth-first", "best-first")) {
            Ending ending = run(stranger
                    + "bash -c 'ulimit -u 32; exec \"$@\"' - \"$1\" -Xlog:disable -XX:-UsePerfData -XX:-UseDynamicNumberOfGCThreads -XX:ActiveProcessorCount=2 -jar forkbound.jar solve 2048 board -t 64 --no-prune --moves 9 --strategy "
                    + strategy);

            assertThat(ending.out()).isEqualTo("128\n");
            assertThat(ending.exit()).isZero();
        }
    }

    @Test
    void programThatUsesTheJarAsItsLibraryPrintsOnlyItsOwnOutput() throws Exception {
        Files.writeString(folder.resolve("Mine.java"), """
                class Mine {
                    public static void main(String[] args) {
                        var space = dev.forkbound.api.StateSpace.from(0).moves((n, next) -> next.add("up", n + 1));
                        System.out.println(dev.forkbound.core.Search.of(space.goal(n -> n == 2).cheapest()).run().path());
                    }
                }""");

        assertThat(run("\"$1\" -cp \"$2\" Mine.java")).isEqualTo(new Ending(0, "[up, up]\n", ""));
    }
}
