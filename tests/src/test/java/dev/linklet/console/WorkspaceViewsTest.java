package dev.linklet.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What an admin does to workspaces and their members in the console. */
class WorkspaceViewsTest extends BrowserTest {
  @Override
  Stream<String> settings() {
    return Stream.of("DOMAINS=go.example.com");
  }

  @Test
  void anAdminMakesAWorkspaceMovesLinksThereAndHandsOverALeaversLinks() throws IOException {
    var look = new ViewCheck(page);
    app.links(3, n -> Map.of("url", target, "campaign", "spring", "externalId", "id" + n));
    app.link(target, "code", "jobs");
    signIn(Service.ADMIN_KEY, "/workspaces");
    assertThat(page.getByLabel("Workspace", new Page.GetByLabelOptions().setExact(true)))
        .hasCount(0);

    button("New workspace").click();
    field("Name").fill("sales");
    field("Title").fill("Sales");
    field("go.example.com").check();
    field("Group 1").fill("CN=Sellers,OU=Staff");
    field("Role of group 1").selectOption("editor");
    look.check("new-workspace", "[name=group1]");
    button("Create workspace").click();
    look.check("workspaces", "text=sales · go.example.com · 1 group");
    assertThat(app.api("GET", "/workspaces").json().at("/workspaces/1/groups").toString())
        .isEqualTo("{\"CN=Sellers,OU=Staff\":\"editor\"}");

    page.navigate(address + "/console#/?campaign=spring");
    button("Select all that match").click();
    button("Move selected").click();
    button("Continue").click();
    button("Move 3 links").click();
    assertThat(page.locator("main")).containsText("Moved 3 links.");
    page.navigate(address + "/console#/links/jobs");
    button("Move jobs").click();
    button("Move link").click();
    assertThat(page.locator("header select")).hasValue("sales");
    assertThat(app.listed("")).isEmpty();

    named(AriaRole.LINK, "Team").click();
    for (String name : List.of("ada", "bo")) {
      field("E-mail address").fill(name + "@example.com");
      button("Add member").click();
      button("Remove " + name + "@example.com").waitFor();
    }
    look.check("members", ".key");
    Instance sales = app.in("sales");
    String ada = sales.api("GET", "/members").json().at("/members/0/id").asText();
    sales.api("PATCH", "/links/jobs", "owner", ada).expect(200);
    button("Remove ada@example.com").click();
    field("Hand their links to").selectOption(new SelectOption().setLabel("bo@example.com"));
    look.check("remove-member", "dialog");
    button("Remove member").click();
    assertThat(page.locator(".toast")).hasText("Removed, and their links handed over");
    assertThat(sales.api("GET", "/links/jobs").text("ownerName")).isEqualTo("bo@example.com");

    named(AriaRole.LINK, "Audit").click();
    look.check("audit", "text=Member removed");
    field("To").fill("2020-01-01");
    button("Show").click();
    assertThat(page.locator("main")).containsText("Nothing found");
  }

  @Test
  void aBlockReachesEveryWorkspaceAndSoDoesItsUndo() {
    Instance sales = service.workspace("sales");
    String code = sales.link("https://bad.example/");
    signIn(Service.ADMIN_KEY, "/blocks");

    field("Host").fill("bad.example");
    button("Block").click();
    button("Disable links").click();
    assertThat(page.locator("main")).containsText("Disabled 1 link.");
    assertThat(sales.api("GET", "/links/" + code).text("status")).isEqualTo("disabled");

    button("Undo").click();
    button("Put back 1 link").click();
    assertThat(page.locator("main")).containsText("Put back 1 link.");
    assertThat(sales.api("GET", "/links/" + code).text("status")).isEqualTo("active");
  }
}
