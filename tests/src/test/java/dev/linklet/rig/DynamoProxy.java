package dev.linklet.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.linklet.local.server.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.zip.CRC32;

/**
 * Stands before dynalite or ElasticMQ, records every call, holds it to AWS's limits, and fails the
 * ones that a test picks as DynamoDB can fail.
 */
public final class DynamoProxy implements AutoCloseable {
  /** What becomes of a call. */
  public enum Fault {
    NONE,
    /** The connection is closed before the call is applied. */
    DROP,
    /** Nothing is applied, and nothing answered until the client has given up. */
    HANG,
    THROTTLE,
    ERROR_500,
    /** The call is refused as one that is wrong in itself. */
    REFUSE,
    /** The call is applied and the connection closed. */
    LOSE_REPLY,
    /** The call is applied and answered with a 500. */
    APPLY_THEN_500,
    /** The call is applied only after the client has given up. */
    APPLY_LATE,
    /** The call is applied at once, and answered only after the client has given up. */
    REPLY_LATE,
    /** The call is applied, and the connection closed between the reply's headers and its body. */
    CUT_REPLY,
    /** Half of a batch read comes back as unprocessed. */
    UNPROCESSED,
    /** A read that does not ask for consistency gets the first answer that it ever got. */
    STALE
  }

  /** One request to DynamoDB. */
  public record Call(String operation, JsonNode body, String accessKey) {
    public boolean isWrite() {
      return !Set.of("GetItem", "BatchGetItem", "Query", "Scan").contains(operation);
    }
  }

  private record Answer(int status, String body) {}

  private static final Duration PAST_TIMEOUT = Duration.ofMillis(1100);
  private static final Duration REPLY_DELAY = Duration.ofSeconds(1);
  private static final Answer SERVER_ERROR = error(500, "InternalServerError");

  public final Queue<Call> calls = new ConcurrentLinkedQueue<>();

  final AwsLimits limits = new AwsLimits();

  private final URI upstream;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<JsonNode, Answer> firstAnswers = new ConcurrentHashMap<>();
  private final int port;
  private volatile Function<Call, Fault> faults = _call -> Fault.NONE;
  private HttpServer server;

  public DynamoProxy(URI upstream) {
    this.upstream = upstream;
    this.server = listen(0);
    this.port = server.getAddress().getPort();
  }

  public URI endpoint() {
    return URI.create("http://" + ServerProcess.LOOPBACK + ":" + port);
  }

  public void fail(Function<Call, Fault> choice) {
    faults = choice;
  }

  /** Fails only the next call that matches. */
  public void failOnce(Predicate<Call> which, Fault fault) {
    var pending = new AtomicBoolean(true);
    fail(call -> which.test(call) && pending.getAndSet(false) ? fault : Fault.NONE);
  }

  public void heal() {
    fail(_call -> Fault.NONE);
  }

  /** Closes the port for a while, so that connections are refused. */
  public synchronized void refuseFor(Duration time) {
    server.stop(0);
    LockSupport.parkNanos(time.toNanos());
    server = listen(port);
  }

  public long writes() {
    return calls.stream().filter(Call::isWrite).count();
  }

  private HttpServer listen(int on) {
    try {
      HttpServer http =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), on), 256);
      http.setExecutor(threads);
      http.createContext("/", this::handle);
      http.start();
      return http;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var headers = exchange.getRequestHeaders();
      var call =
          new Call(
              headers.getFirst("X-Amz-Target").replaceFirst(".*\\.", ""),
              Reply.JSON.readTree(exchange.getRequestBody().readAllBytes()),
              headers.getFirst("Authorization").replaceFirst(".*Credential=([^/]+)/.*", "$1"));
      calls.add(call);
      Fault fault = faults.apply(call);
      Answer answer = answer(call, fault, exchange);
      if (answer != null) {
        byte[] body = answer.body().getBytes(UTF_8);
        var checksum = new CRC32();
        checksum.update(body);
        exchange.getResponseHeaders().set("Content-Type", "application/x-amz-json-1.0");
        exchange.getResponseHeaders().set("x-amz-crc32", Long.toString(checksum.getValue()));
        exchange.sendResponseHeaders(answer.status(), body.length);
        exchange.getResponseBody().write(body, 0, fault == Fault.CUT_REPLY ? 0 : body.length);
        exchange.getResponseBody().flush();
      }
    }
  }

  /** Null for no answer. */
  private Answer answer(Call call, Fault fault, HttpExchange exchange) throws IOException {
    Optional<String> refusal = limits.refusal(call);
    if (refusal.isPresent() || limits.withholds(call)) {
      return refusal.map(type -> error(400, type)).orElse(new Answer(200, "{}"));
    }
    if (fault == Fault.HANG || fault == Fault.APPLY_LATE) {
      LockSupport.parkNanos(PAST_TIMEOUT.toNanos());
    }
    return switch (fault) {
      case NONE, STALE, CUT_REPLY -> {
        Answer fresh = forward(call.body(), exchange);
        limits.follow(call, fresh.body());
        boolean mayLag = !call.isWrite() && !call.body().findPath("ConsistentRead").asBoolean();
        Answer oldest = mayLag ? firstAnswers.computeIfAbsent(call.body(), _body -> fresh) : fresh;
        yield fault == Fault.STALE ? oldest : fresh;
      }
      case REPLY_LATE -> {
        Answer late = forward(call.body(), exchange);
        LockSupport.parkNanos(REPLY_DELAY.toNanos());
        yield late;
      }
      case DROP, HANG -> null;
      case THROTTLE -> error(400, "ProvisionedThroughputExceededException");
      case ERROR_500 -> SERVER_ERROR;
      case REFUSE -> error(400, "ValidationException");
      case LOSE_REPLY, APPLY_LATE, APPLY_THEN_500 -> {
        forward(call.body(), exchange);
        yield fault == Fault.APPLY_THEN_500 ? SERVER_ERROR : null;
      }
      case UNPROCESSED ->
          call.operation().equals("BatchGetItem")
              ? half(call, exchange)
              : forward(call.body(), exchange);
    };
  }

  private Answer half(Call call, HttpExchange exchange) throws IOException {
    JsonNode done = call.body().deepCopy();
    JsonNode left = call.body().deepCopy();
    var doneKeys = (ArrayNode) done.findPath("Keys");
    ArrayNode leftKeys = ((ArrayNode) left.findPath("Keys")).removeAll();
    while (doneKeys.size() > leftKeys.size() + 1) {
      leftKeys.add(doneKeys.remove(0));
    }
    var reply = (ObjectNode) Reply.parse(forward(done, exchange).body());
    return new Answer(
        200,
        (leftKeys.isEmpty() ? reply : reply.set("UnprocessedKeys", left.get("RequestItems")))
            .toString());
  }

  private Answer forward(JsonNode body, HttpExchange exchange) throws IOException {
    var connection = (HttpURLConnection) upstream.toURL().openConnection();
    for (String header : List.of("X-Amz-Target", "X-Amz-Date", "Authorization", "Content-Type")) {
      connection.setRequestProperty(header, exchange.getRequestHeaders().getFirst(header));
    }
    connection.setDoOutput(true);
    connection.getOutputStream().write(body.toString().getBytes(UTF_8));
    int status = connection.getResponseCode();
    try (InputStream in =
        status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
      return new Answer(status, new String(in.readAllBytes(), UTF_8));
    }
  }

  private static Answer error(int status, String type) {
    return new Answer(
        status,
        Instance.object("__type", "com.amazonaws.dynamodb.v20120810#" + type, "message", "injected")
            .toString());
  }

  @Override
  public synchronized void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
