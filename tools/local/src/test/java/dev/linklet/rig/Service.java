package dev.linklet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.local.gateway.Integrations;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Digests;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A deployment for one test: its own storage, and two instances of the real handlers. */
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

  private final Storage storage;
  private final Table direct;
  private final Queue<AutoCloseable> opened = new ConcurrentLinkedQueue<>();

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
            new ShortenHandler(dependencies(time)), new RedirectHandler(dependencies(time))),
        ADMIN_KEY);
  }

  /** Hands the log so far to the clicks function. */
  public void countClicks() {
    new ClicksHandler(dependencies()).handleRequest(LogBatches.of(List.copyOf(log)), null);
  }

  /** Makes the table one that an earlier release left, with every migration still to run. */
  public void forgetMigrations() {
    new MigrationStore(direct).save("rig", new MigrationStore.Progress(0, null), Instant.EPOCH);
  }

  /** Calls the clicks function as its schedule does. */
  public void migrate() {
    assertThat(new ClicksHandler(dependencies()).handleRequest(new CloudWatchLogsEvent(), null))
        .isEqualTo("migrated");
  }

  /** The first instance, called with a new key of this scope. */
  public Instance withKey(String scope) {
    return first.as(
        first.api("POST", "/keys", "name", scope, "scope", scope).expect(201).text("key"));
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

  /** Every stored item but the record of migrations. */
  public List<Item> items() {
    return direct.getAll(
        storage.keys().stream().filter(key -> !key.partition().equals("migrations")).toList());
  }

  /** Writes an item behind the handlers' backs. */
  public void store(Item item) {
    direct.put(item);
  }

  /** Deletes an item behind the handlers' backs. */
  public void remove(Item item) {
    direct.delete(Storage.ANY_KIND.keyOf(item));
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
  }
}
