package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import org.junit.jupiter.api.Test;

class RevisionTest extends ServerTest {
  @Test
  void aChangeIsRefusedIfTheLinkHasChangedButNotIfItWasVisited() {
    Reply made = app.create("url", URL, "code", "sale", "maxVisits", 5);
    String tag = made.headers().get("ETag");
    assertThat(tag).isEqualTo("\"" + made.text("id") + "." + made.json().get("revision") + "\"");
    app.visit("sale").expect(302);
    String edited = change("PATCH", tag).expect(200).headers().get("ETag");
    assertThat(change("PATCH", tag).expect(412).text("type")).endsWith("changed-meanwhile");
    change("DELETE", tag).expect(412);
    change("DELETE", "W/" + edited).expect(204);
    app.link(URL, "code", "sale");
    change("PATCH", edited).expect(412);
  }

  @Test
  void anEditWhoseReplyIsLostDoesNotTripOverItself() {
    String tag = app.create("url", URL, "code", "sale").headers().get("ETag");
    dynamo.failOnce(DynamoProxy.Call::isWrite, DynamoProxy.Fault.LOSE_REPLY);
    assertThat(change("PATCH", tag).expect(200).text("title")).isEqualTo("New");
  }

  private Reply change(String method, String tag) {
    return app.send(method, "/api/v1/links/sale", "title=New", "if-match", tag);
  }
}
