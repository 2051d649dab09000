package dev.linklet.rig;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs calls at the same time. */
public final class Parallel {
  private Parallel() {}

  /** Releases all the calls together. */
  public static <T> List<T> atOnce(int calls, IntFunction<T> call) {
    return run(calls, calls, call);
  }

  /**
   * Keeps {@code threads} calls going until all are done. Results are in the order of the calls.
   */
  public static <T> List<T> run(int calls, int threads, IntFunction<T> call) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    var start = new CompletableFuture<Void>();
    try {
      List<CompletableFuture<T>> results =
          IntStream.range(0, calls)
              .mapToObj(
                  i ->
                      CompletableFuture.supplyAsync(
                          () -> {
                            start.join();
                            return call.apply(i);
                          },
                          pool))
              .toList();
      start.complete(null);
      return results.stream().map(CompletableFuture::join).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  public static Map<Integer, Long> statuses(List<Reply> replies) {
    return replies.stream().collect(groupingBy(Reply::status, counting()));
  }
}
