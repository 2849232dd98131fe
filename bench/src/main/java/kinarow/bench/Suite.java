package kinarow.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs kinarow and each baseline in turn on the same data, checks that they agree, and prints the medians. */
public final class Suite {
    private interface Measurement {
        void run() throws Exception;
    }

    private Suite() {}

    public static void main(String[] args) throws Exception {
        Map<String, Measurement> all = measurements();
        List<String> wanted = args.length > 0 ? List.of(args) : List.copyOf(all.keySet());
        if (!all.keySet().containsAll(wanted)) {
            throw new IllegalArgumentException("the rows are: " + String.join(" ", all.keySet()));
        }
        Timing.once("tar -xzf \"$(ls -t web/target/kinarow-*.tgz | head -n 1)\" -C " + Data.FOLDER);
        Table.printHeader();
        for (Map.Entry<String, Measurement> each : all.entrySet()) {
            if (wanted.contains(each.getKey())) {
                each.getValue().run();
            }
        }
    }

    private static Map<String, Measurement> measurements() {
        AuditRows audits = new AuditRows();
        Map<String, Measurement> all = new LinkedHashMap<>();
        all.put("jmh", LibraryRows::onJvm);
        all.put("3x3", audits::ticTacToe);
        all.put("7x6", audits::connectFour);
        all.put("gomoku", audits::gomoku);
        all.put("csv", audits::csv);
        all.put("jsonl", audits::jsonLines);
        all.put("json", audits::proofs);
        all.put("moves", audits::moves);
        all.put("solve", SolverRows::values);
        all.put("score", SolverRows::scores);
        all.put("review", SolverRows::reviews);
        all.put("wasm", SolverRows::inModule);
        all.put("forced", ForcedWinRows::all);
        all.put("bots", CommandRows::bots);
        all.put("startup", CommandRows::startup);
        all.put("memory", audits::memory);
        all.put("module", LibraryRows::inModule);
        all.put(
                "extremes",
                () -> System.out.println("\n" + Extremes.slowestConnectFour() + "\n\n" + Extremes.growth()));
        return all;
    }
}
