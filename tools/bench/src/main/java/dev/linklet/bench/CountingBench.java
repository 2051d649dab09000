package dev.linklet.bench;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.deadline.Concurrently;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * First clicks on many links of {@code scripts/run}, at a steady rate, and how long after the last
 * one all are counted.
 */
record CountingBench(BenchServers servers) {
  private static final int LINKS = 10_000;
  private static final int RATE = 2000;

  void run() throws IOException, InterruptedException {
    Path folder = servers.folder("counting");
    int port = servers.service(folder, servers.store("store", 4 * LINKS));
    var rounds = new Rounds("http://" + ServerProcess.LOOPBACK + ":" + port, folder);
    rounds.click("Counting, in a new process", 0);
    rounds.click("Counting, as it warms up", LINKS);
    rounds.click("Counting, links from the store", 2 * LINKS);
    // A HEAD fills the cache and is no click.
    Concurrently.forEach(BenchServers.numbers(LINKS), n -> rounds.visit("HEAD", 3 * LINKS + n));
    rounds.click("Counting, links from Redis", 3 * LINKS);
  }

  private record Rounds(String service, Path data) {
    void click(String name, int firstLink) throws IOException, InterruptedException {
      long start = System.nanoTime();
      Concurrently.forEach(
          BenchServers.numbers(LINKS),
          n -> {
            LockSupport.parkNanos(start + n * (1_000_000_000L / RATE) - System.nanoTime());
            visit("GET", firstLink + n);
          });
      long visited = System.nanoTime();
      while (hasUncountedLines()) {
        Thread.sleep(50);
      }
      long counted = System.nanoTime();
      System.out.printf(
          Locale.ROOT,
          "%-34s %9.0f /s   visited at %.0f /s; all were counted %.1f s after the last%n",
          name,
          LINKS * 1e9 / (counted - start),
          LINKS * 1e9 / (visited - start),
          (counted - visited) / 1e9);
    }

    /** By the JDK's older client, which takes the least of the two cores. */
    void visit(String method, int link) {
      try {
        var request =
            (HttpURLConnection) URI.create(service + "/c" + link).toURL().openConnection();
        request.setRequestMethod(method);
        request.setInstanceFollowRedirects(false);
        if (request.getResponseCode() != 302) {
          throw new IllegalStateException("Expected 302 but got " + request.getResponseCode());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /**
     * A line moves from the first folder to the second, and leaves that once its total is written.
     */
    private boolean hasUncountedLines() {
      return Stream.of("uncounted-events", "waiting-clicks")
          .map(name -> data.resolve(name).toFile().list())
          .anyMatch(files -> files != null && files.length > 0);
    }
  }
}
