package dev.linklet.rig;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * A test with a fresh {@link Service} in memory, which it may replace with one that has other
 * settings or storage.
 */
public abstract class ServiceTest {
  protected static final String URL = "https://example.com/page";

  /**
   * The hash of "sesame" with one iteration. A real hash takes most of a second to make or check.
   */
  protected static final String SESAME_HASH =
      "pbkdf2-sha256$1$0123456789abcdef$0a568847e6510929eed53e508500c5c6c9ededc459715ea99f990b7d1e086a25";

  protected Service service;
  protected Instance app;

  @BeforeEach
  final void startService() {
    use(new Service(newStorage()));
  }

  protected Storage newStorage() {
    return new MemoryStorage();
  }

  protected final void restartWith(String... settings) throws Exception {
    restartOn(newStorage(), settings);
  }

  protected final void restartOn(Storage storage, String... settings) throws Exception {
    service.close();
    use(new Service(storage, settings));
  }

  @AfterEach
  final void stopService() throws Exception {
    service.close();
  }

  private void use(Service started) {
    service = started;
    app = started.first;
  }
}
