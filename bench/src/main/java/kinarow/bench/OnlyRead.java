package kinarow.bench;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Path;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The baselines for CSV and JSON Lines: the library passes over the file in its fastest way, and records are counted. */
public final class OnlyRead {
    private OnlyRead() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        System.out.println(args[0].endsWith(".csv") ? csv(file) : json(file));
    }

    private static long csv(Path file) throws IOException {
        AbstractBaseCsvCallbackHandler<Boolean> handler = new AbstractBaseCsvCallbackHandler<>() {
            @Override
            protected Boolean buildRecord() {
                return true;
            }
        };
        try (CsvReader<Boolean> reader = CsvReader.builder().build(handler, file)) {
            return reader.stream().count();
        }
    }

    private static long json(Path file) {
        long records = 0;
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), file)) {
            while (parser.nextToken() != null) {
                records += parser.streamReadContext().inRoot() ? 1 : 0;
            }
        }
        return records;
    }
}
