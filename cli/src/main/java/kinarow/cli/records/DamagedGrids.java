package kinarow.cli.records;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kinarow.Size;
import kinarow.cli.rows.Row;
import org.jspecify.annotations.Nullable;

/** Tells the parts of a damaged grid from grids with a caption between them. */
final class DamagedGrids {
    private record Usual(Shapes shapes, Optional<Size> size) {}

    private final Kind kind;
    private final Supplier<Stream<Row>> firstGrids;
    private @Nullable Usual usual;

    DamagedGrids(Kind kind, Supplier<Stream<Row>> firstGrids) {
        this.kind = kind;
        this.firstGrids = firstGrids;
    }

    /** Parts are one grid if together they have the shape of the others, and none is a whole board by itself. */
    boolean areOne(List<String> parts) {
        return usual().shapes.fit(String.join("\n", parts)) && parts.stream().noneMatch(this::isWhole);
    }

    /** Where sizes vary, a few rows of a board read too. */
    private boolean isWhole(String part) {
        return sizeOf(part)
                .filter(size -> size.width() == size.height() || usual().size.equals(Optional.of(size)))
                .isPresent();
    }

    private Optional<Size> sizeOf(String grid) {
        return kind.tryRead(List.of(grid)).map(board -> board.game().size());
    }

    /** It is learnt only when needed: a file in another format is one huge grid, which takes much memory to read. */
    private Usual usual() {
        if (usual == null) {
            Map<String, Size> sizes = new LinkedHashMap<>();
            firstGrids.get().map(Row::text).forEach(grid -> sizeOf(grid).ifPresent(size -> sizes.put(grid, size)));
            usual = new Usual(new Shapes(kind, List.copyOf(sizes.keySet())), Table.commonest(sizes.values().stream()));
        }
        return usual;
    }
}
