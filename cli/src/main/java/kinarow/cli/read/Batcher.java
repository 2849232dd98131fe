package kinarow.cli.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers records into chunks. Closing it hands over the rest, so the records before any damage are still judged. */
final class Batcher implements Consumer<Item>, AutoCloseable {
    private final int chunkWeight;
    private final Consumer<Source.Chunk> consumer;
    private List<Item> items = new ArrayList<>();
    private int weight;

    Batcher(int chunkWeight, Consumer<Source.Chunk> consumer) {
        this.chunkWeight = chunkWeight;
        this.consumer = consumer;
    }

    @Override
    public void accept(Item item) {
        items.add(item);
        weight += item.weight();
        if (weight >= chunkWeight) {
            close();
        }
    }

    @Override
    public void close() {
        if (!items.isEmpty()) {
            List<Item> batch = items;
            Source.Chunk chunk = new Source.Chunk(weight, decoder -> decoder.items(batch));
            items = new ArrayList<>(items.size());
            weight = 0;
            consumer.accept(chunk);
        }
    }
}
