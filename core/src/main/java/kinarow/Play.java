package kinarow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game in progress, from {@link Game#start} or {@link Game#resume}. Immutable: a move gives a new one. */
public final class Play {
    private final Game game;
    private final GameState state;
    private final Board board;

    Play(Game game, GameState state) {
        this.game = game;
        this.state = state;
        board = state.board();
    }

    static Play of(Game game, Verdict.Reachable proof) {
        Player mover =
                proof.toMove().or(() -> proof.winner().map(Player::opponent)).orElse(proof.first());
        return new Play(game, new GameState(game, proof.board(), mover, proof.status() == Status.WON));
    }

    /** Every cell that the player to move may take, row by row from the top; under gravity, from the left. */
    public List<Cell> legalMoves() {
        List<Cell> moves = new ArrayList<>();
        for (int index = 0;
                index < (game.gravity() ? game.width() : board.cells().length());
                index++) {
            Cell cell = game.gravity() ? new Cell(index, state.landingRow(index)) : board.cellAt(index);
            if (state.foul(cell.column(), cell.row()) == null) {
                moves.add(cell);
            }
        }
        return List.copyOf(moves);
    }

    /** Why the player to move may not take a cell; nothing if they may. */
    public Optional<String> objection(Cell cell) {
        Replay.Foul foul = state.foul(cell.column(), cell.row());
        // Callers number their columns from 0 or from 1, but a letter is the same to all.
        return Optional.ofNullable(foul)
                .map(kind -> kind == Replay.Foul.FULL_COLUMN
                        ? "column " + Cell.columnName(cell.column()) + " is full"
                        : state.explain(kind, cell));
    }

    /** The game after a stone is put in a cell.
     *
     * @throws IllegalArgumentException if the move is illegal; the message says why
     */
    public Play move(Cell cell) {
        Optional<String> objection = objection(cell);
        if (objection.isPresent()) {
            throw new IllegalArgumentException(cell + " is illegal: " + objection.get());
        }
        GameState next = new GameState(game, board, state.mover(), false);
        next.place(cell.column(), cell.row());
        return new Play(game, next);
    }

    /**
     * The game after a stone is dropped in a column, counted from 0.
     *
     * @throws IllegalArgumentException if the move is illegal, or the game has no gravity
     */
    public Play drop(int column) {
        if (!game.gravity()) {
            throw new IllegalArgumentException("stones do not drop in " + game + "; name a cell");
        }
        return move(new Cell(column, state.landingRow(column)));
    }

    Game game() {
        return game;
    }

    public Board board() {
        return board;
    }

    public Status status() {
        return state.status();
    }

    /** Whose turn it is, unless the game is over. */
    public Optional<Player> toMove() {
        return status() == Status.ONGOING ? Optional.of(state.mover()) : Optional.empty();
    }

    public Optional<Player> winner() {
        return status() == Status.WON ? Optional.of(state.mover().opponent()) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Play play
                && game.equals(play.game)
                && board.equals(play.board)
                && toMove().equals(play.toMove());
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }

    @Override
    public String toString() {
        return board.toString();
    }
}
