package dev.forkbound.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.runner.internal.shell.Exit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What scripts written against a release rely on. These lists may grow, and nothing may leave them. */
class ReleasedCommandLineTest {
    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** A flag that ends in = takes a value. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        solve 2048  | -t --threads= --no-prune --table-mb= --deterministic --explain --stats --json --moves=
        solve 2048  | --time-limit= --node-limit= --checkpoint= --checkpoint-every= --plugins=
        solve 2048  | --local-workers= --cluster= --cluster-key= --cluster-wait=
        solve 2048  | --strategy= --memory-mb= --list --solution-limit= --case=
        replay      | --case= --path= --plugins=
        list        | --plugins= --json
        generate    | --size= --seed= --plugins=
        new         | --help
        check       | --json --budget= --seed= --plugins=
        stress      | --runs= --seed= --timeout= --plugins=
        profile     | -t --threads= --repeat= --html= --json --no-prune --table-mb= --deterministic
        profile     | --time-limit= --node-limit= --plugins=
        profile     | --case= --strategy= --memory-mb=
        worker      | --cluster= --cluster-key= -t --threads=
        cluster-key | --help
        """)
    void commandKeepsItsFlags(String command, String flags) {
        Run help = Run.of((Object[]) (command + " --help").split(" "));

        assertThat(help.exit()).isZero();
        // Only the column of names counts, since a description may mention another flag.
        assertThat(matches("(?m)(?<=^ {2,6}|^  -\\w, )--?[a-z-]+=?", help.out()))
                .contains(flags.split(" "))
                .contains("-v", "--verbose", "-h", "--help");
    }

    @Test
    void versionAndHelpNeedNoCommand() {
        assertThat(List.of("-V", "--version", "-h", "--help", "help"))
                .allMatch(word -> Run.of(word).exit() == 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        solve   | 1 2 | puzzle input status answer bound path nodes leaves pruned duplicates threads workerNodes seconds
        solve   | 1 2 | strategy
        check   | 1 2 | puzzle status fault failingInput path states exhaustive message
        solve   | 1 3 | puzzle input status answer bound message
        profile | 1 2 | puzzle input status answer processors repeat scaling timeShares projection diagnosis
        profile | 1 2 | threads seconds secondsSpread cpuSeconds cpuSecondsSpread speedup efficiency nodes
        profile | 1 2 | nodesPerSecond extraNodeShare steals idleShare duplicates bytesPerNode
        profile | 1 2 | workSeconds spanSeconds cores cause message
        profile | 1 2 | strategy improvedSeconds improvedBy
        profile | 1 3 | puzzle input status answer bound message
        """)
    void jsonKeepsItsFields(String command, String board, String fields) {
        // A projection is left out if the measured speed-up disagrees with it, which on one thread it cannot.
        Run run = command.equals("profile")
                ? Run.withInput(board, command, "2048", "-", "--json", "--threads", 1)
                : Run.withInput(board, command, "2048", "-", "--json");

        assertThat(matches("(?<=\")\\w+(?=\":)", run.out())).contains(fields.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"1 2, 9, solved, 0", "1 2, 0, stopped, 3", "1 3, 9, error, 2"})
    void statusKeepsItsNameAndExitCode(String board, int nodeLimit, String status, int exit) {
        Run run = Run.withInput(board, "solve", "2048", "--json", "--node-limit", nodeLimit);

        assertThat(run.out()).contains("\"status\":\"" + status + "\"");
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void exitCodesKeepTheirNumbersAndPrecedence() {
        assertThat(Exit.values()).extracting(Exit::code).containsExactly(0, 3, 2, 1, 130);
    }
}
