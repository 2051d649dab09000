package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.http.Response;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * A test in headless Chromium against its own service. Any console error, CSP violation or foreign
 * request fails it.
 */
abstract class BrowserTest extends ServiceTest {
  /** It takes seconds to start, so all tests share it. Each has a context of its own. */
  private static final Browser BROWSER = launch();

  /**
   * Chromium logs each 4xx and 5xx as an error, so a test that provokes one takes it off this list.
   */
  final List<String> errors = new CopyOnWriteArrayList<>();

  /** Parts of errors that the test provoked. Chromium can report more of them until it closes. */
  final List<String> expectedErrors = new CopyOnWriteArrayList<>();

  String address;

  /** Where targets lead: a server of the test's own. */
  String target;

  Page page;

  /** The starts of the addresses that the page may ask for. */
  final List<String> sites = new CopyOnWriteArrayList<>();

  private Gateway gateway;
  private Gateway targetSite;
  private BrowserContext context;

  private static Browser launch() {
    Path chromium =
        Optional.ofNullable(System.getenv("CHROMIUM"))
            .map(Path::of)
            .or(
                () ->
                    ServerProcess.onPath(
                        "chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"))
            .orElseThrow(
                () -> new IllegalStateException("Install Chromium, or set CHROMIUM to its path"));
    PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    Playwright playwright = Playwright.create();
    Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
    return playwright
        .chromium()
        .launch(
            new BrowserType.LaunchOptions()
                .setExecutablePath(chromium)
                .setArgs(
                    List.of(
                        "--disable-gpu",
                        "--disable-quic",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
  }

  @BeforeEach
  void open() throws Exception {
    gateway = new Gateway(0);
    address = gateway.url();
    restartWith(Stream.concat(Stream.of("BASE_URL=" + address), settings()).toArray(String[]::new));
    gateway.serve(event -> app.functions().apply(event));
    targetSite = new Gateway(0);
    targetSite.serve(
        event -> Response.of(200, "text/html", "<h1>Arrived</h1>").toEvent(event.toRequest()));
    target = targetSite.url() + "/landing?a=1";

    sites.addAll(List.of(address, targetSite.url()));
    context =
        BROWSER.newContext(
            new Browser.NewContextOptions()
                .setUserAgent(Instance.BROWSER)
                .setTimezoneId("Asia/Kolkata")
                .setLocale("en-GB")
                .setPermissions(List.of("clipboard-read", "clipboard-write")));
    context.clock().setFixedTime(service.clock.millis());
    context.addInitScript(
        "addEventListener('securitypolicyviolation', event => console.error('CSP ' +"
            + " event.violatedDirective))");
    context.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text());
          }
        });
    context.onWebError(error -> errors.add(error.error()));
    context.onRequest(
        request -> {
          if (sites.stream().noneMatch(request.url()::startsWith)) {
            errors.add("Foreign request " + request.url());
          }
        });
    page = context.newPage();
  }

  /** Further settings of the service, whose address is known by now. */
  Stream<String> settings() {
    return Stream.empty();
  }

  @AfterEach
  void close() {
    context.close();
    gateway.close();
    targetSite.close();
    errors.removeIf(error -> expectedErrors.stream().anyMatch(error::contains));
    assertThat(errors).isEmpty();
  }

  /** Opens the list of links, without the wait for the dashboard that a sign-in leads to. */
  void signIn(String key) {
    signIn(key, "/");
  }

  void signIn(String key, String view) {
    storeKey(key);
    page.navigate(address + "/console#" + view);
    button("Sign out").waitFor();
  }

  void storeKey(String key) {
    page.navigate(address + "/console/logo.svg");
    page.evaluate("key => sessionStorage.setItem('linklet.key', key)", key);
  }

  Locator button(String name) {
    return named(AriaRole.BUTTON, name);
  }

  Locator named(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** The field with this label, in the open dialog if there is one. */
  Locator field(String label) {
    return page.locator("dialog[open], body:not(:has(dialog[open])) main")
        .getByLabel(Pattern.compile("^" + label));
  }

  String shorten() {
    field("Long URL").fill(target);
    page.keyboard().press("Enter");
    return page.locator(".short-url").textContent();
  }

  /** The next such request is applied, and its reply is lost. */
  void loseReply(String method, String path) {
    var pending = new AtomicBoolean(true);
    page.route(
        url -> url.contains(path),
        route -> {
          if (route.request().method().equals(method) && pending.getAndSet(false)) {
            route.fetch();
            route.abort();
          } else {
            route.fallback();
          }
        });
    expectedErrors.add("net::ERR_FAILED");
  }

  /** Such requests fail unsent, until the result is run. */
  Runnable cutOff(String path) {
    var offline = new AtomicBoolean(true);
    page.route(
        url -> url.contains(path),
        route -> {
          if (offline.get()) {
            route.abort();
          } else {
            route.fallback();
          }
        });
    expectedErrors.add("net::ERR_FAILED");
    return () -> offline.set(false);
  }

  static String code(String shortUrl) {
    return shortUrl.substring(shortUrl.lastIndexOf('/') + 1);
  }

  void expectFailedRequests(int status) {
    expectedErrors.add("status of " + status);
    assertThat(errors.removeIf(error -> error.contains("status of " + status)))
        .as("a request got %s", status)
        .isTrue();
  }
}
