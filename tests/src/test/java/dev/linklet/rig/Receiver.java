package dev.linklet.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;

/** A receiver of webhooks on loopback, which keeps every call. */
public final class Receiver implements AutoCloseable {
  /** One delivery attempt, and the status that it was given. */
  public record Call(HttpHeaders headers, String body, int status) {
    public String id() {
      return headers.firstValue("webhook-id").orElseThrow();
    }

    public JsonNode json() {
      return Reply.parse(body);
    }

    /** Throws unless the Standard Webhooks library accepts the call. */
    public void verify(String secret) throws Exception {
      new Webhook(secret).verify(body, headers.map());
    }
  }

  public final Queue<Call> calls = new ConcurrentLinkedQueue<>();
  public volatile String retryAfter = "";

  private final AtomicInteger arrivals = new AtomicInteger();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private volatile IntUnaryOperator status = _call -> 204;

  public Receiver() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
    server.setExecutor(threads);
    server.createContext("/", this::receive);
    server.start();
  }

  public String url() {
    return "http://" + ServerProcess.LOOPBACK + ":" + server.getAddress().getPort() + "/hook";
  }

  /** {@code status} is given the number of the call, from 1. */
  public void answer(IntUnaryOperator status) {
    this.status = status;
  }

  /** Counts calls that have not been answered yet too. */
  public int arrivals() {
    return arrivals.get();
  }

  public List<Call> accepted() {
    return calls.stream().filter(call -> call.status() < 300).toList();
  }

  private void receive(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      var call =
          new Call(
              HttpHeaders.of(exchange.getRequestHeaders(), (_name, _value) -> true),
              body,
              status.applyAsInt(arrivals.incrementAndGet()));
      calls.add(call);
      exchange.getResponseHeaders().set("Location", url());
      exchange.getResponseHeaders().set("Retry-After", retryAfter);
      exchange.sendResponseHeaders(call.status(), -1);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
