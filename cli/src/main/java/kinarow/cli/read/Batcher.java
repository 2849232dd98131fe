package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers entries into chunks. Closing it hands over the rest, so the records before any damage are still judged. */
final class Batcher implements Entries, AutoCloseable {
    private final int chunkWeight;
    private final Consumer<Format.Chunk> consumer;
    private List<Entry> entries = new ArrayList<>();
    private int weight;

    Batcher(int chunkWeight, Consumer<Format.Chunk> consumer) {
        this.chunkWeight = chunkWeight;
        this.consumer = consumer;
    }

    @Override
    public void add(Entry entry) {
        entries.add(entry);
        weight += entry.weight();
        if (weight >= chunkWeight) {
            close();
        }
    }

    @Override
    public void close() {
        if (!entries.isEmpty()) {
            List<Entry> batch = entries;
            Format.Chunk chunk = new Format.Chunk(weight, taker -> batch.forEach(taker::add));
            entries = new ArrayList<>(entries.size());
            weight = 0;
            consumer.accept(chunk);
        }
    }
}
