package dev.linklet.local;

import static java.util.Objects.requireNonNull;

import dev.linklet.clicks.ClicksHandler;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.local.demo.Demo;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.local.insights.LocalInsights;
import dev.linklet.local.server.Dynalite;
import dev.linklet.local.server.RedisServer;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.platform.text.Digests;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The whole service on one machine: its servers, the real handlers and a gateway before them. */
public final class LocalService implements AutoCloseable {
  /** The table's name, unless the environment has another. */
  public static final String TABLE = "linklet";

  private final Deque<AutoCloseable> started = new ArrayDeque<>();
  private final Path data;
  private final boolean inMemory;
  private final Map<String, String> environment;
  private @Nullable LocalInsights insights;
  private @Nullable Demo demo;

  /** How to reach a running service. */
  public record Address(String url, String apiKey, Path log, boolean cached) {}

  public LocalService(Path data, boolean inMemory, Map<String, String> environment) {
    this.data = data.toAbsolutePath().normalize();
    this.inMemory = inMemory;
    this.environment = new HashMap<>(environment);
    this.environment.values().removeIf(String::isBlank);
    if (inMemory) {
      this.environment.remove(Setting.REDIS_URL.variable());
    }
  }

  /** Whatever had started before a failure is stopped by {@link #close}. */
  public synchronized Address start(int port) throws IOException {
    var folder = new DataFolder(data);
    Gateway gateway = own(new Gateway(port));
    String apiKey = secret("LINKLET_API_KEY", () -> folder.secret("api-key", "lk_"));
    environment.put(
        Setting.SIGNING_SECRET.variable(),
        secret(Setting.SIGNING_SECRET.variable(), () -> folder.secret("signing-secret", "")));
    environment.put(Setting.ADMIN_KEY_SHA256.variable(), Digests.sha256Hex(apiKey));
    environment.putIfAbsent(Setting.BASE_URL.variable(), gateway.url());
    environment.putIfAbsent(
        Setting.OTHER_URLS.variable(), gateway.url() + ",http://localhost:" + gateway.port());
    environment.putIfAbsent(Setting.TABLE.variable(), TABLE);
    environment.putIfAbsent(Setting.WEBHOOKS_ALLOW_PRIVATE.variable(), "true");
    // A bad setting should stop start-up before any server is started.
    String tableName = Settings.from(environment).table();

    Table table = inMemory ? new MemoryTable() : startServers(tableName);
    Settings settings = Settings.from(environment);
    Path logPath = data.resolve(inMemory ? "memory-" + gateway.port() + ".log" : "events.log");
    if (inMemory) {
      Files.deleteIfExists(logPath);
      Spool.discard(logPath);
    }
    Spool spool = new Spool(logPath);
    LogFile log = own(new LogFile(logPath, spool));
    Supplier<Dependencies> instance =
        () -> {
          Dependencies dependencies =
              Dependencies.of(settings, Clock.tickMillis(ZoneOffset.UTC), table, log);
          own(dependencies.cache());
          return dependencies;
        };
    Dependencies background = instance.get();
    Path undelivered =
        data.resolve(inMemory ? "undelivered-memory-" + gateway.port() : "undelivered-webhooks");
    LocalWebhooks webhooks =
        own(new LocalWebhooks(background, new UndeliveredMessages(undelivered)));
    webhooks.resume();
    insights = own(new LocalInsights(background, inMemory ? temporaryFolder() : data));
    // A new or small table is thus migrated before its first request.
    insights.handler().migrate(Duration.ofSeconds(2));
    own(new LogSubscription(log, spool, new ClicksHandler(background, insights.queue(), webhooks)));
    gateway.serve(
        Integrations.of(
            new ShortenHandler(instance.get()),
            new RedirectHandler(instance.get()),
            insights.handler(),
            new SigninHandler(instance.get())));
    // Stop taking requests before anything that they use is stopped.
    own(gateway);
    insights.start();
    demo = new Demo(background, insights.handler(), apiKey);
    return new Address(gateway.url(), apiKey, logPath, settings.redis() != null);
  }

  /** Counts every total afresh from the click files. The service must have been started. */
  public synchronized void rebuildTotals() {
    requireNonNull(insights).handler().rebuildTotals();
  }

  /** The service must have been started. */
  public synchronized Demo demo() {
    return requireNonNull(demo);
  }

  private Path temporaryFolder() throws IOException {
    Path folder = Files.createTempDirectory("linklet-clicks");
    own(() -> Folders.delete(folder));
    return folder;
  }

  private Table startServers(String table) throws IOException {
    FileChannel lock =
        own(
            FileChannel.open(
                data.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    if (lock.tryLock() == null) {
      throw new IOException(data + " is in use by another copy; choose another folder with --data");
    }
    if (!environment.containsKey(Setting.REDIS_URL.variable())
        && RedisServer.program().isPresent()) {
      environment.put(
          Setting.REDIS_URL.variable(), own(RedisServer.supervised(data)).server().url());
    }
    String endpoint = environment.get("AWS_ENDPOINT_URL_DYNAMODB");
    DynamoDbClient client =
        own(
            Dynalite.client(
                endpoint == null
                    ? own(Dynalite.supervised(data)).server().endpoint()
                    : URI.create(endpoint)));
    Dynalite.ensureTable(client, DynamoTable.definition(table));
    return new DynamoTable(client, table);
  }

  private String secret(String variable, Supplier<String> kept) {
    return Optional.ofNullable(environment.get(variable)).map(String::strip).orElseGet(kept);
  }

  private <T extends AutoCloseable> T own(T part) {
    started.push(part);
    return part;
  }

  /** Stops the parts in the reverse of the order in which they started. */
  @Override
  public synchronized void close() {
    while (!started.isEmpty()) {
      try {
        started.pop().close();
      } catch (Exception e) {
        System.err.println("A part did not stop cleanly: " + e);
      }
    }
  }
}
