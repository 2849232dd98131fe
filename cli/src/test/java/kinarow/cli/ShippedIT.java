package kinarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive and the npm package, each in a folder outside the checkout, as their users have them. */
class ShippedIT {
    private static final String NODE = "\"${KINAROW_NODE:-node}\"";

    @TempDir
    Path folder;

    @Test
    void theArchiveRunsReadOnlyAndThroughALink() throws Exception {
        needs("unzip");
        Run run = Run.shell(folder, """
                set -e
                unzip -q '%s'/cli/target/kinarow-$(kinarow --version | cut -d ' ' -f 2).zip -d "$(printf 'my jos\\303\\251')"
                ln -s "$PWD"/my*/kinarow-*/bin/kinarow k
                chmod -R a-w my*; find my* | sort > before
                export JAVA_HOME="${JAVA%%/bin/java}"
                JDK_JAVA_OPTIONS=-XX:+PrintCommandLineFlags ./k check XOX/O.O/XOX
                (cd my*; echo X../.../... > "$OLDPWD/in"; LC_ALL=C "$OLDPWD/k" audit - < "$OLDPWD/in")
                find my* | sort | diff before -; chmod -R u+w my*; cat before; rm -r my*
                """.formatted(Run.ROOT));
        assertThat(run.out())
                .as(run.err())
                .contains(
                        "-XX:+UseSerialGC",
                        "X to move",
                        "1 boards: 1 reachable",
                        "bin/kinarow.cmd",
                        "/LICENSE\n",
                        "licenses/Apache-2.0.txt",
                        "licenses/TeaVM-NOTICE.txt",
                        "licenses/fastcsv/META-INF/LICENSE");
        assertThat(run.code()).isZero();
    }

    @Test
    void theModuleGivesTheJsonOfTheJvmAndNoInputThrows() throws Exception {
        install();
        Files.writeString(folder.resolve("use.mjs"), """
                import assert from "node:assert";
                import { readFileSync } from "node:fs";
                import { check, checkMove, replay, validTicTacToe } from "kinarow";

                const lines = (file) => readFileSync(file, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
                let compared = 0;
                for (const [file, options] of [["c4", {}], ["gomoku", { exact: true }], ["custom", { k: 3, gravity: true, first: "either" }]]) {
                  for (const expected of lines(file)) {
                    assert.deepEqual(check(expected.board, options), expected);
                    assert.deepEqual(check(expected.board.split("/").map((row) => [...row]), options), expected);
                    if (expected.columns && file === "c4") assert.deepEqual(replay(expected.columns, { game: "connect4" }), expected);
                    compared++;
                  }
                }
                assert.deepEqual([checkMove("X../.O./...", Int8Array.of(2, 0, 1, 0, 2, 0, 0, 0, 0)), check("XOX/.../...", { after: "X../.../..." })], lines("pairs"));
                assert.equal(lines("all").filter(({ board }) => validTicTacToe(board.replaceAll(".", " ").split("/"))).length, 5478);

                const circle = [];
                circle.push(circle);
                for (const input of [undefined, null, 7, {}, circle, Symbol(), [NaN, 1, 0, 0, 0, 0, 0, 0, 0].map((n) => n || n), "[".repeat(1e5), "X".repeat(2e6), "\\ud83d"]) {
                  for (const answer of [check(input), checkMove(input, "X........"), checkMove(".........", input), replay(input)]) assert.equal(answer.verdict, "malformed");
                  assert.equal(validTicTacToe(input), false);
                }
                for (const moves of [[3, "0,1,0,1,0,1,0"], ["44"], [[0, 0], 1], new Array(1e7)]) assert.equal(replay(moves, { game: "connect4", base: 0 }).verdict, "malformed");
                for (const board of [new Array(1e7), [[1, 2, 3], [4, 5, 6], [7, 8, 9]], ["XOX/O.O/XOX"], ["X,O,.", 0, 0]]) assert.equal(check(board).verdict, "malformed");
                assert.equal(replay([[0, 0], [2, 0]]).board, "X../.../O..");
                assert.equal(check([-1, 0, 0, 0, 0, 0, 0, 0, 0], { relative: true }).board, "X../.../...");
                assert.equal(check([0, 1, 2, 3, "X", 5, 6, 7, 8]).board, ".../.X./...");
                assert.match(check("RYR/YeY/RYR").message, /symbols: "R,Y,e" or "Y,R,e"( or "[RYe,]+"){4}$/);
                assert.match(replay("3345").message, /game: "connect4"/);
                assert.equal(checkMove("XX./.../...", "XXO/.../...").verdict, "malformed");
                for (const options of [{ gravty: true }, { k: 0 }, { k: 2.5 }, { game: "chess" }, { size: 3 }, { base: 2 }, { maxSteps: 0 }]) {
                  assert.throws(() => check("X........", options), TypeError);
                }
                console.log(compared);
                """);
        int rounds = Boolean.getBoolean("kinarow.slow") ? 10 : 1;
        Run run = Run.shell(folder, "N=" + rounds + "\n" + """
                kinarow cases > all
                kinarow cases --game connect4 --sample $((60 * N)) > c4
                kinarow cases --game gomoku --exact --sample $((10 * N)) > gomoku
                kinarow cases --size 5x4 --k 3 --gravity --first either --sample $((30 * N)) > custom
                { kinarow check --json --one-move-after X../.O./... O.X/.O./...; kinarow check --json --after X../.../... XOX/.../...; } > pairs
                node use.mjs
                """);
        assertThat(run.out()).as(run.err()).isEqualTo(100 * rounds + "\n");
    }

    @Test
    void theReadmesServerRunsAndAPlayIsRequirable() throws Exception {
        install();
        assertThat(folder.resolve("node_modules/kinarow/licenses/TeaVM-NOTICE.txt"))
                .exists();
        String readme = Files.readString(folder.resolve("node_modules/kinarow/README.md"));
        Files.writeString(
                folder.resolve("server.mjs"),
                readme.substring(readme.indexOf("// server.mjs")).split("```")[0]);
        Files.writeString(folder.resolve("use.cjs"), """
                const assert = require("node:assert/strict");
                const { check, checkMove, resume, start } = require("kinarow");

                const options = { symbols: [7, true, null], order: "columns" };
                const play = start(options).move(1).move("c3");
                assert.deepEqual({ ...play }, { board: "..O/X../...", status: "ongoing", toMove: "X", winner: undefined, winningCells: [], moves: ["a2", "c3"] });
                assert.deepEqual(play.toArray(), [[null, 7, null], [null, null, null], [true, null, null]]);
                assert.deepEqual(play.legalMoves(), ["a3", "b3", "b2", "c2", "a1", "b1", "c1"]);
                for (const move of [1, 9, -1, 0.5, NaN, 2 ** 32, "0", "", "d1", null, undefined, {}, [0], Symbol(), 0n]) assert.equal(play.isLegal(move), false);
                assert.throws(() => play.move(1), /cell 1 \\(a2\\) is illegal: the cell already holds X/);
                assert.throws(() => [0, 0, 0, 0, 0, 0, 0].reduce((each, column) => each.move(column), start({ game: "connect4" })), /column 0 is full/);
                assert.throws(() => resume("OO./.../..."), /turn-count/);
                assert.throws(() => resume(Array(3).fill("X".repeat(1e6))), /past the limit/);
                assert.throws(() => start({ symbols: [1, 1, 0] }), TypeError);
                assert.deepEqual({ ...play.undo() }, { ...start(options).move(1) });
                assert.equal(play.undo().undo().moveAll(play.moves).board, play.board);
                assert.throws(() => resume(play).undo(), /no move to undo/);
                assert.throws(() => start().moveAll([0, "b2", 0]), /move 3: .*already holds X/);
                assert.deepEqual(["a3", "a2", "c1"].map((cell) => play.numberOf(cell)), [0, 1, 8]);
                assert.equal(start({ game: "connect4" }).numberOf("e3"), 4);
                for (const cell of ["d1", "", 3]) assert.throws(() => play.numberOf(cell), RangeError);
                assert.ok(Object.isFrozen(play) && Object.isFrozen(play.moves));

                const next = play.move(0).toArray();
                assert.deepEqual(play.checkMove(next).moves, ["a3"]);
                assert.equal(play.checkMove(play.toArray()).violations[0].rule, "not-one-move");
                for (const whole of [play, JSON.parse(JSON.stringify(play)), check(play.toArray(), options)]) {
                  assert.deepEqual(checkMove(whole, next, options).moves, ["a3"]);
                  assert.equal(resume(whole, options).board, play.board);
                }
                assert.deepEqual(start({ relative: true, symbols: [1, -1, 0] }).move(0).toArray()[0], [-1, 0, 0]);

                import("./server.mjs").then(async ({ server }) => {
                  if (!server.listening) await require("node:events").once(server, "listening");
                  const post = (body) => fetch(`http://127.0.0.1:${server.address().port}`, { method: "POST", body });
                  for (const body of ['{"column":7}', '{"column":"0,1,0,1"}', "null", "{"]) assert.equal((await post(body)).status, 400);
                  let answer;
                  for (const column of [0, 1, 0, 1, 0, 1, 0]) answer = await (await post(JSON.stringify({ column }))).json();
                  assert.equal((await post('{"column":1}')).status, 400);
                  console.log(answer.status, answer.winner, answer.columns[1].join());
                  process.exit();
                });
                """);
        Run run = Run.shell(folder, "PORT=0 node use.cjs");
        assertThat(run.out()).as(run.err()).isEqualTo("won X yellow,yellow,yellow,,,\n");
    }

    @Test
    void theSolverGivesTheJsonOfTheCommandLineAndTheReadmesExampleRuns() throws Exception {
        install();
        boolean isNew = Run.shell(Run.ROOT, NODE + " .ci/has-exnref.js").code() == 0;
        if (!isNew) {
            assertThat(Boolean.getBoolean("kinarow.requireBrowser"))
                    .as("KINAROW_NODE names no Node with exnref")
                    .isFalse();
            System.out.println("Skipped the test of the module's solver: neither node nor KINAROW_NODE has exnref.");
        }
        assumeTrue(isNew);
        String readme = Files.readString(folder.resolve("node_modules/kinarow/README.md"));
        for (String example : List.of("hint.mjs", "opponent.mjs")) {
            Files.writeString(
                    folder.resolve(example),
                    readme.substring(readme.indexOf("// " + example)).split("```")[0]);
        }
        Files.writeString(folder.resolve("use.cjs"), """
        const assert = require("node:assert/strict");
        const { resume, start } = require("kinarow");
        require("kinarow/solver").loadSolver().then((solver) => {
          let compared = 0;
          for (const [file, options] of [["c4", { game: "connect4" }], ["custom", { size: "4x3", k: 3, exact: true, first: "o" }]]) {
            for (const line of require("node:fs").readFileSync(file, "utf8").trim().split("\\n")) {
              const { board, moves, review, value, score, moveValues, moveScores, best, endsIn, continuation } = JSON.parse(line);
              const play = start(options).moveAll(moves);
              assert.deepEqual(solver.review(play), review);
              assert.deepEqual(solver.solve(resume(board, options)), { value, score, moveValues, moveScores, best, ...(endsIn && { endsIn }), ...(continuation && { continuation }) });
              compared++;
            }
          }
          assert.deepEqual(solver.review(resume("X../.../...").move("b2")), [{ move: "b2", player: "O", value: "draw" }]);
          assert.equal(solver.solve(start({ maxSteps: 1 })).value, "undecided");
          const three = start({ game: "gomoku", maxSteps: 100000 }).moveAll(["h8", "a1", "i8", "a3", "j8"]);
          assert.equal(solver.solve(three.move("a5")).endsIn, 3);
          assert.ok(["g8", "k8"].includes(solver.reply(three, "hard")));
          const replies = (random) => new Set(Array.from({ length: 20 }, () => solver.reply(three, "random", random))).size;
          assert.deepEqual([replies(() => 0.5), replies(Math.random) > 10], [1, true]);
          assert.throws(() => solver.reply(three, "godlike"), TypeError);
          assert.throws(() => solver.solve("X../.../..."), TypeError);
          console.log(compared);
        });
        """);
        // With those two options, Node optimises every function at once, so one that its optimiser cannot finish shows.
        int games = Boolean.getBoolean("kinarow.slow") ? 12 : 4;
        Run run = Run.shell(folder, "N=" + games + "\n" + """
        games() { kinarow cases "$@" --sample 40 | grep '"reachable"' | head -n $N | kinarow audit --moves --solve --json "$@" -; }
        games --game connect4 > c4; games --size 4x3 --k 3 --exact --first o > custom
        NODE use.cjs; NODE --no-liftoff --no-wasm-lazy-compilation hint.mjs; NODE opponent.mjs
        """.replace("NODE", NODE));
        assertThat(run.out()).as(run.err()).isEqualTo(2 * games + "\nd1\na1 lost; d1 was better\nwon O\n");
    }

    @Test
    void withoutWebAssemblyTheSolverSaysWhatItNeeds() throws Exception {
        install();
        Run run = Run.shell(
                folder,
                "node -e 'delete WebAssembly; require(\"kinarow/solver\").loadSolver().catch((e) => console.log(e.message))'");
        assertThat(run.out()).as(run.err()).contains("exnref", "22.19", "WebAssembly is not defined");
    }

    @Test
    @Tag("slow")
    void theTypesTellRightUseFromWrong() throws Exception {
        needs("tsc");
        install();
        Files.writeString(folder.resolve("use.mts"), """
                import { check, checkMove, replay, start, validTicTacToe } from "kinarow";

                const play = start({ game: "connect4", symbols: ["red", "yellow", null] }).move(3);
                import { loadSolver } from "kinarow/solver";
                loadSolver().then((solver): string[] => solver.review(play)[0].better ?? solver.solve(play).best);
                // @ts-expect-error
                loadSolver().then((solver) => solver.solve("X........"));
                const cell: "red" | "yellow" | null = play.toArray()[0][0];
                const player: "X" | "O" | 0 = play.status === "ongoing" ? play.toMove : play.status === "won" ? play.winner : 0;
                const result = checkMove(play, play.toArray());
                const cells: number = result.verdict === "reachable" && result.status === "won" ? result.winningCells.length : 0;
                // @ts-expect-error
                const winner: string = play.winner;
                // @ts-expect-error
                check({ length: 9 });
                const verdict = checkMove([[0, 0], [0, 0]], ["X ", "  "], { k: 2, first: "either" });
                const words: string = verdict.verdict === "unreachable" ? verdict.violations[0].message : verdict.verdict;
                const played = replay([3, 3], { game: "connect4", base: 0 });
                const number: number = played.verdict === "illegal" ? played.moveNumber : 0;
                const valid: boolean = validTicTacToe(["XOX", "O O", "XOX"]);
                // @ts-expect-error
                check("X........", { gravty: true });
                // @ts-expect-error
                check("X........").moves;
                """);
        String readme = Files.readString(folder.resolve("node_modules/kinarow/README.md"));
        Files.writeString(
                folder.resolve("opponent.mts"),
                readme.substring(readme.indexOf("// opponent.mjs")).split("```")[0]);
        Run run = Run.shell(
                folder,
                "cp use.mts use.cts; tsc --strict --noEmit --target es2020 --module nodenext --moduleResolution nodenext use.mts use.cts opponent.mts");
        assertThat(run.code()).as(run.all()).isZero();
    }

    @Test
    void theJarsEntryLoadsInJava8() throws Exception {
        try (JarFile jar = new JarFile(Run.JAR.toFile())) {
            String entry =
                    jar.getManifest().getMainAttributes().getValue("Main-Class").replace('.', '/') + ".class";
            assertThat(jar.getInputStream(jar.getEntry(entry)).readNBytes(8)[7])
                    .as("the class file's major version")
                    .isEqualTo((byte) 52);
        }
    }

    private void install() throws Exception {
        needs("npm");
        Run run = Run.shell(
                folder,
                "echo {} > package.json; npm install --offline --no-audit --no-fund '" + Run.ROOT
                        + "'/web/target/kinarow-$(kinarow --version | cut -d ' ' -f 2).tgz");
        assertThat(run.code()).as(run.all()).isZero();
    }

    private static void needs(String program) throws Exception {
        if (!Run.has(program)) {
            System.out.println("Skipped a test of what is shipped: " + program + " is not on the PATH.");
        }
        assumeTrue(Run.has(program));
    }
}
