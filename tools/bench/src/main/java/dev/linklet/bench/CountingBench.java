package dev.linklet.bench;

import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/**
 * First clicks on many links of {@code scripts/run}, at a steady rate, and how late the last one
 * shows.
 */
record CountingBench(BenchServers servers) {
  private static final int LINKS = 10_000;
  private static final int RATE = 500;

  void run() throws IOException, InterruptedException {
    int port = servers.service(servers.folder("counting"), servers.store("store", 2 * LINKS));
    var visitor =
        new Client(HttpClient.newHttpClient(), "http://" + ServerProcess.LOOPBACK + ":" + port);
    round("Counting, in a new process", visitor, 0);
    round("Counting, warm", visitor, LINKS);
  }

  private static void round(String name, Client client, int firstLink) throws InterruptedException {
    long start = System.nanoTime();
    var visits = new ArrayList<CompletableFuture<?>>();
    var inFlight = new Semaphore(16);
    for (int n = 0; n < LINKS; n++) {
      LockSupport.parkNanos(start + n * (1_000_000_000L / RATE) - System.nanoTime());
      inFlight.acquire();
      visits.add(
          client
              .send("/c" + (firstLink + n))
              .whenComplete((_reply, _failure) -> inFlight.release()));
    }
    visits.forEach(CompletableFuture::join);
    long visited = System.nanoTime();
    // Batches are counted in order, but the links within one are not.
    for (int n = LINKS - 1; n >= LINKS - 20; n--) {
      while (!client
          .send("/api/v1/links/c" + (firstLink + n))
          .join()
          .body()
          .contains("\"clicks\":1,")) {
        Thread.sleep(100);
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-34s %9.0f /s   the last click showed after %.1f s%n",
        name,
        LINKS * 1e9 / (visited - start),
        (System.nanoTime() - visited) / 1e9);
  }

  private record Client(HttpClient http, String base) {
    CompletableFuture<HttpResponse<String>> send(String path) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(base + path))
              .version(HttpClient.Version.HTTP_1_1)
              .header("x-api-key", BenchServers.KEY)
              .build();
      return http.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    }
  }
}
