package dev.forkbound.examples.clique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forkbound.api.Input;
import dev.forkbound.api.InputException;
import dev.forkbound.api.Instance;
import dev.forkbound.api.Options;
import dev.forkbound.api.Puzzle;
import dev.forkbound.core.Check;
import dev.forkbound.core.Result;
import dev.forkbound.core.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliqueTest {
    private final CliquePuzzle puzzle = new CliquePuzzle();
    private final RandomGraphs graphs = new RandomGraphs();

    private static Input input(String lines) {
        return Input.of("graph.clq", lines.replace('/', '\n'));
    }

    private Search search(String lines) {
        return Search.of(puzzle.read(input(lines), Options.defaults()));
    }

    @Test
    void passesTheRuleChecker() {
        Check.of(puzzle).budget(30_000).run().assertPassed();
    }

    @Test
    void findsAsLargeACliqueAsAPlainSearch() {
        for (int seed = 0; seed < 72; seed++) {
            assertMatchesBruteForce(graphs.generate(1 + seed % 18, new Random(seed)), 1 + seed % 3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 65, 129, 200})
    void graphsOfSeveralWordsAreSolvedToo(int size) {
        Random random = new Random(size);
        assertMatchesBruteForce(Dimacs.write(size, (from, to) -> random.nextInt(size) < 20), 2);
    }

    private void assertMatchesBruteForce(String text, int threads) {
        Graph graph = Dimacs.read(input(text));
        List<Integer> sizes = new ArrayList<>();
        listCliques(graph, new ArrayList<>(), 0, sizes);
        int largest = Collections.max(sizes);

        Result result = search(text).threads(threads).run();
        assertThat(result.answer()).as(text).hasValue(largest);
        List<Integer> found =
                result.path().stream().map(name -> Integer.parseInt(name) - 1).toList();
        assertThat(found).hasSize(largest).doesNotHaveDuplicates();
        assertThat(found).allMatch(a -> found.stream().allMatch(b -> a.equals(b) || graph.hasEdge(a, b)));

        Result everyPath = Search.of(Instance.counting(new MaxClique(graph)))
                .threads(threads)
                .run();
        assertThat(everyPath.answer()).as("one path for each clique").hasValue(sizes.size());
    }

    private static void listCliques(Graph graph, List<Integer> members, int next, List<Integer> sizes) {
        sizes.add(members.size());
        for (int vertex = next; vertex < graph.size(); vertex++) {
            int candidate = vertex;
            if (members.stream().allMatch(member -> graph.hasEdge(member, candidate))) {
                members.add(vertex);
                listCliques(graph, members, vertex + 1, sizes);
                members.remove(members.size() - 1);
            }
        }
    }

    @Test
    void theSampleHasTheCliqueThatItsCommentNames() throws IOException {
        assertThat(search(Files.readString(Path.of("sample.txt"))).run().path())
                .containsExactlyInAnyOrder("2", "4", "5", "8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c a triangle/c/p edge 4 3/e 1 2/c between edges/e 2 3/e 1 3",
                "P COL 4 3/E 1 2/E 2 3/E 1 3",
                "p edge 4 6/e 1 2/e 2 1/e 2 3/e 3 2/e 1 3/e 3 1",
                "p edge 4 3/e 1 2/e 2 1/e 2 3/e 3 2/e 1 3/e 3 1",
                "p edge 4 6/e 1 2/e 2 3/e 1 3",
                "p edge 4 4/e 1 2/e 2 3/e 1 3/e 3 3",
                "p edge 3 3/d 2 L2/v 1 0.5 0.5/x SEED 7/n 1 1/e 1 2/e 2 3/e 1 3/n 2 1",
                "# from to/0 1/1 2/2 0/2 70",
                "5 3/1 2/2 3/1 3",
                "% 3 3 3/source,target/0,1 {}/1,2 {'colour': 'red'}/2,0 {}"
            })
    void readsTheFormsThatPublishedFilesTake(String lines) {
        assertThat(search(lines).run().answer()).hasValue(3);
    }

    @Test
    void skipsATitleAndAPastedAnswerWithOneWarning() {
        Input input = input("My graph/p edge 2 1/e 1 2/=> 2");
        assertThat(Dimacs.read(input).edges()).isEqualTo(1);
        assertThat(input.warnings()).singleElement().asString().contains("line 1: skipped");
    }

    @ParameterizedTest
    @CsvSource({
        "c only a comment, found no graph",
        "e 1 2/p edge 2 1, line 1: found an edge before",
        "p cnf 3 1, line 1: this is another kind of problem",
        "p edge 4097 0, expected 1 to 4096",
        "p edge 3 1/e 0 1, line 2: vertex 0 is out of range",
        "p edge 3 1/e 1, line 2: found 2 values",
        "p edge 3 1/n 1 7/e 1 2, line 2: this vertex has a weight",
        "p edge 3 1/e 1 2/n 1 7, line 3: this vertex has a weight",
        "1 2 9/2 3 4, line 1: found 3 values",
        "1 2/a 3/2 3, line 2: found 'a'",
        "3 2/1 2/1 3, line 1: this could be an edge",
        "2 1/1 2//3 1/1 3, line 4: another graph",
        "p edge 2 1/e 1 2/p edge 2 1/e 1 2, line 3: expected an edge",
        "p edge 3 3/e 1 2/e 2 3, line 1: this line promises 3 edges"
    })
    void refusesAFileThatCouldBeMisread(String lines, String message) {
        assertThatThrownBy(() -> search(lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 4 0/2 3/1 3/1 2 4/3",
                "% a comment/4 2/2 3/1/1//",
                "3 2 1/2 7/1 7 3 8/2 8",
                "3 2 11 2/5 5 2 7/5 5 1 7 3 8/5 5 2 8"
            })
    void namesAMetisGraphAsSuch(String lines) {
        assertThatThrownBy(() -> search(lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("METIS");
    }

    @Test
    void shrinksByAVertexOrAnEdge() {
        assertThat(graphs.shrink(input("p edge 3 1/e 2 3")))
                .containsExactly("p edge 2 1\ne 1 2\n", "p edge 2 0\n", "p edge 2 0\n", "p edge 3 0\n");
        assertThat(graphs.shrink(input("p edge 1 0"))).isEmpty();
    }

    @Test
    void drawsVerticesAsTheFileNumbersThem() {
        MaxClique clique = new MaxClique(Dimacs.read(input("p edge 3 1/e 2 3")));
        assertThat(clique.render(clique.start())).isEqualTo("clique []\ncandidates [1, 2, 3]");
    }

    @Test
    void listOfEdgesKeepsItsOwnNumbers() {
        assertThat(search("0 7/7 900/900 0/0 3").run().path()).containsExactlyInAnyOrder("0", "7", "900");
    }

    private static List<Long> answers(String lines) {
        Puzzle puzzle = new CliquePuzzle();
        return puzzle.splitCases(Input.of("cases", lines.replace('/', '\n'))).stream()
                .map(input -> Search.of(puzzle.read(input, Options.defaults()))
                        .run()
                        .answer()
                        .orElse(-1))
                .toList();
    }

    @Test
    void publishedFormsAreRead() {
        assertThat(answers("p clq 3 2/e 1 2/e 2 3")).containsExactly(2L);
        assertThat(answers("%%MatrixMarket matrix coordinate pattern symmetric/% 1 2 3/3 3 3/2 1/3 1/3 2"))
                .containsExactly(3L);
        assertThat(answers("%MatrixMarket matrix coordinate real general/3 3 3/2 1 0.5/3 1 0.0/3 2 1e-3"))
                .containsExactly(2L);
        assertThat(answers("2/c one/p edge 2 0/c two/p edge 2 1/e 1 2")).containsExactly(1L, 2L);
        assertThatThrownBy(() -> answers("%%MatrixMarket matrix coordinate pattern/3 3 2/2 1"))
                .hasMessageContaining("promises 2");
    }
}
