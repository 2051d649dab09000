package dev.linklet.platform.deadline;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Runs calls that mostly wait for the store side by side, within the caller's deadline. */
public final class Concurrently {
  public static final int WIDTH = 16;

  /**
   * Lambda freezes threads between requests, which does no harm: none has work that outlasts a
   * call.
   */
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          work -> {
            var thread = new Thread(work, "linklet-worker");
            thread.setDaemon(true);
            return thread;
          });

  private Concurrently() {}

  /** Results are in the order of the items. All items are tried before a failure is thrown. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> call) {
    var results = new AtomicReferenceArray<R>(items.size());
    var failures = new ConcurrentLinkedQueue<RuntimeException>();
    var next = new AtomicInteger();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              results.set(i, call.apply(items.get(i)));
            } catch (RuntimeException e) {
              failures.add(e);
            }
          }
        };
    List<CompletableFuture<Void>> helpers =
        IntStream.range(1, Math.min(WIDTH, items.size()))
            .mapToObj(_n -> CompletableFuture.runAsync(Deadline.carriedTo(worker), THREADS))
            .toList();
    worker.run();
    helpers.forEach(CompletableFuture::join);
    if (!failures.isEmpty()) {
      throw failures.remove();
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  public static <T> void forEach(Collection<T> items, Consumer<T> call) {
    map(
        List.copyOf(items),
        item -> {
          call.accept(item);
          return item;
        });
  }

  /** The items in order, cut into lists of at most {@code size}. */
  public static <T> List<List<T>> chunks(List<T> items, int size) {
    return IntStream.iterate(0, from -> from < items.size(), from -> from + size)
        .mapToObj(from -> items.subList(from, Math.min(items.size(), from + size)))
        .toList();
  }
}
