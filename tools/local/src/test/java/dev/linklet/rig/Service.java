package dev.linklet.rig;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.features.people.Identity;
import dev.linklet.features.people.SignIns;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.platform.http.Cookies;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.queue.SqsMessageQueue;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.RandomText;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A deployment for one test: its own storage and click files, and two instances of the real
 * handlers.
 */
public final class Service implements AutoCloseable {
  public static final String ADMIN_KEY = "sample-key";
  public static final String BASE_URL = "https://s.example.com";
  public static final String SIGNING_SECRET = "a-sample-secret-of-32-characters";

  public final TestClock clock = new TestClock();
  public final Queue<String> log = new ConcurrentLinkedQueue<>();
  public final Map<String, String> environment = new HashMap<>();
  public final String table;
  public final Instance first;
  public final Instance second;

  private final Path folder = newFolder();
  public final Path clickFiles = folder.resolve("files");
  public final ObjectStore objects = new FolderObjects(clickFiles);

  private final Storage storage;
  private final Table direct;
  private final Queue<AutoCloseable> opened = new ConcurrentLinkedQueue<>();

  /** These settings, and those under which sessions count. Nothing is sent to their provider. */
  public static String[] withSignIn(String... settings) {
    return Stream.concat(
            Stream.of(
                "OIDC_ISSUER=https://provider.invalid",
                "OIDC_CLIENT_ID=linklet",
                "OIDC_CLIENT_SECRET=unused"),
            Stream.of(settings))
        .toArray(String[]::new);
  }

  /** In memory. {@code settings} are spelt {@code CODE_LENGTH=1}. */
  public Service(String... settings) {
    this(new MemoryStorage(), settings);
  }

  /** Closes the storage when it is closed itself. */
  public Service(Storage storage, String... settings) {
    this.storage = storage;
    direct = storage.direct();
    storage.settings().forEach(this::set);
    table = environment.get("LINKLET_TABLE");
    set(
        "BASE_URL=" + BASE_URL,
        "ADMIN_KEY_SHA256=" + Digests.sha256Hex(ADMIN_KEY),
        "SIGNING_SECRET=" + SIGNING_SECRET,
        "PRIMING=false");
    set(settings);
    new MigrationStore(direct).lease("rig", clock.instant(), clock.instant());
    new MigrationStore(direct)
        .save("rig", new MigrationStore.Progress(Migration.values().length, null), clock.instant());
    first = instance();
    second = instance();
  }

  /** Applies to instances made afterwards. */
  public void set(String... settings) {
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      environment.put("LINKLET_" + parts[0], parts[1]);
    }
  }

  public Dependencies dependencies() {
    return dependencies(clock);
  }

  public Dependencies dependencies(InstantSource time) {
    Dependencies dependencies =
        Dependencies.of(Settings.from(environment), time, storage.connect(), log::add);
    opened.add(dependencies.cache());
    return dependencies;
  }

  public Instance instance() {
    return instance(clock);
  }

  public Instance instance(InstantSource time) {
    return new Instance(
        Integrations.of(
            new ShortenHandler(dependencies(time)),
            new RedirectHandler(dependencies(time)),
            insights(time),
            new SigninHandler(dependencies(time))),
        ADMIN_KEY);
  }

  /** A new instance of the insights function. */
  public InsightsHandler insights(InstantSource time) {
    return insights(dependencies(time), objects);
  }

  public InsightsHandler insights(Dependencies dependencies, ObjectStore store) {
    var handler = new InsightsHandler(dependencies, store, folder.resolve(RandomText.base62(8)));
    opened.add(handler);
    return handler;
  }

  /** The messages that the clicks function queues for these lines, by their ids. */
  public Map<String, String> rowsOf(CloudWatchLogsEvent batch) {
    var messages = new ConcurrentHashMap<String, String>();
    new ClicksHandler(
            dependencies(),
            text -> messages.put(RandomText.base62(8), text),
            SqsMessageQueue.at(null))
        .handleRequest(batch, null);
    return messages;
  }

  /** Takes the log so far through the clicks function and the insights function. */
  public void countClicks() {
    countClicks(log);
  }

  public void countClicks(Collection<String> lines) {
    take(rowsOf(LogBatches.of(List.copyOf(lines))));
  }

  /** Hands messages to a new instance of the insights function, which must take them all. */
  public void take(Map<String, String> messages) {
    withInsights(handler -> assertThat(handler.take(messages)).isEmpty());
  }

  /** Calls the insights function as its schedule does. */
  public void keepUp() {
    withInsights(InsightsHandler::keepUp);
  }

  /** Lets an hour pass, so that the schedule folds the files. */
  public void fold() {
    clock.advance(Duration.ofHours(1));
    keepUp();
  }

  private void withInsights(Consumer<InsightsHandler> work) {
    try (InsightsHandler handler = insights(clock)) {
      work.accept(handler);
    }
  }

  /**
   * The rows that a query gives, each with commas between its values. {@code FILES} stands for the
   * folder of the click files.
   */
  public List<String> query(String sql) {
    try (var engine = DriverManager.getConnection("jdbc:duckdb:");
        var statement = engine.createStatement();
        var rows =
            statement.executeQuery(
                "SELECT concat_ws(',', *COLUMNS(*)) FROM ("
                    + sql.replace("FILES", clickFiles.toString())
                    + ")")) {
      var found = new ArrayList<String>();
      while (rows.next()) {
        found.add(rows.getString(1));
      }
      return found;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The text of every row of every file whose key begins so. */
  public String textOfFiles(String start) {
    return objects.keys().stream()
        .filter(key -> key.startsWith(start) && key.endsWith(".parquet"))
        .map(key -> key + query("SELECT file::VARCHAR FROM 'FILES/" + key + "' file"))
        .collect(joining("\n"));
  }

  private static Path newFolder() {
    try {
      return Files.createTempDirectory("linklet-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes the table one that an earlier release left, with every migration still to run. */
  public void forgetMigrations() {
    new MigrationStore(direct).save("rig", new MigrationStore.Progress(0, null), Instant.EPOCH);
  }

  /** Runs every migration to its end. */
  public void migrate() {
    keepUp();
    assertThat(new MigrationStore(direct).read().underWay()).isEmpty();
  }

  /** The first instance, called with a new key of this scope. */
  public Instance withKey(String scope) {
    return first.withKey(scope, scope);
  }

  /** Makes a workspace, and gives the first instance with a new admin key of it. */
  public Instance workspace(String name) {
    first.api("POST", "/workspaces", "name", name).expect(201);
    return first.as(first.in(name).withKey("admin", "admin").key());
  }

  /**
   * Signs somebody in as the provider's word would, and gives the first instance with their cookie.
   * Null if nobody admits them.
   */
  public Instance signIn(String subject, String email, String... groups) {
    return new SignIns(dependencies())
        .begin(new Identity(subject, email, subject, List.of(groups)))
        .map(
            token ->
                first
                    .as(null)
                    .with("cookie", Cookies.SESSION + "=" + token)
                    .with("origin", BASE_URL))
        .orElse(null);
  }

  /** Serves the first instance over HTTP, and gives its address. */
  public String serve() throws IOException {
    var gateway = new Gateway(0);
    opened.add(gateway);
    gateway.serve(first.functions());
    return gateway.url();
  }

  /** Alternates between the two instances. */
  public Instance either(int turn) {
    return turn % 2 == 0 ? first : second;
  }

  /** Every stored item but the records of how far the migrations and the totals have come. */
  public List<Item> items() {
    return direct.getAll(
        storage.keys().stream()
            .filter(key -> !key.partition().matches("migrations|copied-totals"))
            .toList());
  }

  /** Writes an item behind the handlers' backs. */
  public void store(Item item) {
    direct.put(item);
  }

  /** Deletes an item behind the handlers' backs. */
  public void remove(Item item) {
    direct.delete(ItemKind.ANY.keyOf(item));
  }

  /** Removes the items whose time is up, as DynamoDB does and neither table here does. */
  public void purge() {
    items().stream()
        .filter(item -> item.purgeAt() != null && !item.purgeAt().isAfter(clock.instant()))
        .forEach(this::remove);
  }

  @Override
  public void close() throws Exception {
    for (AutoCloseable part : opened) {
      part.close();
    }
    storage.close();
    Folders.delete(folder);
  }
}
