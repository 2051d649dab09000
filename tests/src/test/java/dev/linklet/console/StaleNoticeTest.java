package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ColorScheme;
import dev.linklet.local.server.RedisServer;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class StaleNoticeTest extends BrowserTest {
  @Test
  void eachChangeThatRedisRefusesSaysHowLongTheOldTargetMayOpen() throws Exception {
    try (var redis = RedisServer.start(Servers.folder("redis"));
        var admin = new Jedis(ServerProcess.LOOPBACK, redis.port())) {
      restartWith("BASE_URL=" + address, "REDIS_URL=" + redis.url());
      List.of("edited", "deleted", "bulk").forEach(code -> app.link(target, "code", code));
      signIn(Service.ADMIN_KEY);
      retarget("&first");
      assertThat(page.locator(".stale")).isEmpty();

      admin.replicaof(ServerProcess.LOOPBACK, redis.port());
      retarget("&second");
      new ViewCheck(page, 390, ColorScheme.LIGHT).check("stale", ".stale p");
      closeNotice();

      button("Delete deleted").click();
      button("Delete link").click();
      closeNotice();

      field("Select bulk").check();
      button("Delete selected").click();
      button("Delete 1 link").click();
      closeNotice();

      page.navigate(address + "/console#/links/edited");
      page.locator(".history li").last().getByText("Restore").click();
      button("Restore").click();
      closeNotice();
    }
  }

  private void retarget(String query) {
    button("Edit edited").click();
    field("Target URL").fill(target + query);
    button("Save").click();
    assertThat(page.locator(".links")).containsText(query);
  }

  private void closeNotice() {
    Locator notice = page.locator(".stale");
    assertThat(notice)
        .containsText(Pattern.compile("may still reach the old target until \\d Jun 2030, \\d\\d"));
    button("Close").click();
    assertThat(notice).isEmpty();
  }
}
