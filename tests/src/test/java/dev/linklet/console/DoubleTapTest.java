package dev.linklet.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.linklet.local.gateway.Gateway;
import dev.linklet.platform.http.Response;
import dev.linklet.rig.ServerStorage;
import dev.linklet.rig.Storage;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A second submit makes the browser drop the first redirect while the target is still loading. */
class DoubleTapTest extends BrowserTest {
  /** The cache holds the receipts of recent visits. */
  @Override
  protected Storage newStorage() {
    return new ServerStorage();
  }

  private final AtomicInteger posts = new AtomicInteger();
  private Gateway slowSite;

  @BeforeEach
  void startSlowSite() throws Exception {
    slowSite = new Gateway(0);
    slowSite.serve(
        event -> {
          LockSupport.parkNanos(Duration.ofMillis(400).toNanos());
          return Response.of(200, "text/html", "<link rel=icon href=data:,><h1>Arrived</h1>")
              .toEvent(event.toRequest());
        });
    target = slowSite.url() + "/slow";
    page.onRequest(
        request -> {
          if (request.method().equals("POST")) {
            posts.incrementAndGet();
          }
        });
  }

  @AfterEach
  void stopSlowSite() {
    slowSite.close();
  }

  @Test
  void aDoubleTapOnAOnceLinkEndsAtTheTarget() {
    String code = app.link(target, "type", "once", "confirm", true);
    page.navigate(address + "/" + code);
    BoundingBox box = button("Open link").boundingBox();
    submitTwice(() -> page.mouse().click(box.x + box.width / 2, box.y + box.height / 2));
    assertThat(app.visit(code).status()).isEqualTo(410);
  }

  @Test
  void aDoubleEnterOnThePasswordFormSpendsOneVisit() {
    String code = app.link(target, "maxVisits", 2, "password", "open sesame");
    for (int visitor = 0; visitor < 2; visitor++) {
      page.navigate(address + "/" + code);
      page.getByLabel("Password").fill("open sesame");
      submitTwice(() -> page.keyboard().press("Enter"));
    }
    assertThat(app.visit(code).status()).isEqualTo(410);
  }

  private void submitTwice(Runnable submit) {
    posts.set(0);
    submit.run();
    page.waitForTimeout(200);
    submit.run();
    page.getByText("Arrived").waitFor();
    assertThat(page.url()).isEqualTo(target);
    assertThat(posts).hasValue(2);
    assertThat(errors.removeIf(error -> error.startsWith("Foreign request " + slowSite.url())))
        .isTrue();
  }
}
