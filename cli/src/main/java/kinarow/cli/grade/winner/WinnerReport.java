package kinarow.cli.grade.winner;

import java.util.List;
import kinarow.Game;
import kinarow.cli.grade.Fault;
import kinarow.cli.grade.FaultText;
import kinarow.cli.grade.Report;
import kinarow.json.Fields;

/** What was found about a win check. {@code scope} says which boards it was asked about. */
public record WinnerReport(Game game, String scope, int boards, List<Fault> faults) implements Report {
    @Override
    public boolean isWrong() {
        return !faults.isEmpty();
    }

    @Override
    public String text(boolean colour) {
        return game + "\ntried " + scope + ": " + (isWrong() ? mistakes() + " wrong" : "every answer is right") + "\n"
                + FaultText.of(faults);
    }

    private int mistakes() {
        return faults.stream().mapToInt(Fault::count).sum();
    }

    @Override
    public String summary() {
        return isWrong() ? FaultText.summary(faults.stream().map(Fault::title).toList()) : "right";
    }

    @Override
    public List<String> faultNames() {
        return faults.stream().map(Fault::name).toList();
    }

    @Override
    public Fields fields() {
        return new Fields()
                .with("game", game)
                .with("boards", boards)
                .with("wrong", mistakes())
                .with("diagnosis", summary())
                .with("faults", FaultText.fields(faults));
    }
}
