package dev.forkbound.core.internal.depthfirst;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forkbound.core.internal.spi.work.Branch;
import dev.forkbound.core.internal.spi.work.MovePath;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenBranchesTest {
    private static Branch at(int... moves) {
        MovePath path = MovePath.START;
        for (int move : moves) {
            path = path.then(move, move);
        }
        return new Branch(path, 0, 0);
    }

    @Test
    void eachTaskGoesOnWhereOneStoppedAndAThirdStealsTheShallowest() {
        OpenBranches open = new OpenBranches(List.of(at(0), at(1)));
        for (OpenBranches.Stack stack : List.of(open.claim(), open.claim())) {
            int top = open.next(stack).path().move();
            open.handBack(stack, List.of(at(top, 2), at(top, 1), at(top, 0, 0)));
        }
        List<Branch> left = open.all();
        OpenBranches resumed = open.resume(left);

        assertThat(left).hasSize(6);
        assertThat(List.of(resumed.claim(), resumed.claim(), resumed.claim()))
                .extracting(stack -> resumed.next(stack).path().moves())
                .containsExactly(List.of(0, 0, 0), List.of(1, 0, 0), List.of(0, 1));
        assertThat(resumed.all()).hasSize(3);
    }
}
