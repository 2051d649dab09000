package dev.linklet.cli.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.webhook.DeliveryList;
import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.contract.webhook.NewWebhook;
import dev.linklet.contract.webhook.Resend;
import dev.linklet.contract.webhook.ResendResult;
import dev.linklet.contract.webhook.SecretRotation;
import dev.linklet.contract.webhook.WebhookEdit;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "webhooks",
    description = "List, create and look after webhooks. Needs an admin key.",
    subcommands = {
      WebhooksCommand.ListAll.class,
      WebhooksCommand.Create.class,
      WebhooksCommand.SendTest.class,
      WebhooksCommand.Deliveries.class,
      WebhooksCommand.Pause.class,
      WebhooksCommand.Resume.class,
      WebhooksCommand.Rotate.class,
      WebhooksCommand.SendAgain.class,
      WebhooksCommand.Delete.class
    })
public final class WebhooksCommand extends WebhookTable {
  @Command(name = "list", description = "List the webhooks.")
  static final class ListAll extends WebhookTable {}

  @Command(name = "create", description = "Subscribe a receiver, and print its secret this once.")
  static final class Create extends ServiceCommand {
    @Parameters(paramLabel = "URL", description = "The receiver: HTTPS, on a public address.")
    String url = "";

    @Option(
        names = {"--event", "--events"},
        paramLabel = "TYPE",
        split = ",",
        description =
            "link.created, link.updated, link.deleted, link.clicked or link.used. Default: all.")
    @Nullable List<String> events;

    @Option(names = "--campaign", paramLabel = "NAME", description = "Only this campaign's links.")
    @Nullable String campaign;

    @Option(names = "--tag", description = "Only links with this tag.")
    @Nullable String tag;

    @Override
    protected int run() throws IOException {
      var request = new NewWebhook(url, events, campaign, tag);
      WebhookResponse webhook = api().send("POST", "/webhooks", request, WebhookResponse.class);
      return showMembers(webhook);
    }
  }

  /** A command about one existing webhook. */
  abstract static class OneWebhook extends ServiceCommand {
    @Parameters(paramLabel = "ID", description = "The id that the list shows.")
    String id = "";

    String path() {
      return "/webhooks/" + URLEncoder.encode(id, UTF_8);
    }
  }

  @Command(name = "test", description = "Send the receiver a webhook.test event.")
  static final class SendTest extends OneWebhook {
    @Override
    protected int run() throws IOException {
      DeliveryResponse delivery =
          api().send("POST", path() + "/test", null, DeliveryResponse.class);
      return show(
          delivery,
          () ->
              out()
                  .println(
                      delivery.id() + " is on its way; see linklet webhooks deliveries " + id));
    }
  }

  @Command(name = "deliveries", description = "Show how recent events have fared, newest first.")
  static final class Deliveries extends OneWebhook {
    @Option(names = "--limit", description = "How many to show, up to 1000. Default: 100.")
    @Nullable Integer limit;

    @Override
    protected int run() throws IOException {
      String path = path() + "/deliveries" + new Query().with("limit", limit);
      List<DeliveryResponse> deliveries = api().get(path, DeliveryList.class).deliveries();
      return showRows(
          deliveries, "id", "type", "at", "status", "attempts", "nextAttemptAt", "error");
    }
  }

  @Command(name = "pause", description = "Stop sending. Its events wait for up to three days.")
  static final class Pause extends OneWebhook {
    @Override
    protected int run() throws IOException {
      return showMembers(
          api().sendUntilAnswered("PATCH", path(), new WebhookEdit(true), WebhookResponse.class));
    }
  }

  @Command(
      name = "resume",
      description = "Send to a paused, failing or disabled webhook again, what has waited too.")
  static final class Resume extends OneWebhook {
    @Override
    protected int run() throws IOException {
      return showMembers(
          api().sendUntilAnswered("PATCH", path(), new WebhookEdit(false), WebhookResponse.class));
    }
  }

  @Command(name = "rotate", description = "Give it a new secret, and print that this once.")
  static final class Rotate extends OneWebhook {
    @Option(
        names = "--grace",
        paramLabel = "LENGTH",
        description = "How long the old secret signs too. Default: 24h.")
    @Nullable String grace;

    @Override
    protected int run() throws IOException {
      var request =
          new SecretRotation(grace == null ? null : Values.positiveDuration("--grace", grace));
      return showMembers(api().send("POST", path() + "/rotate", request, WebhookResponse.class));
    }
  }

  @Command(name = "resend", description = "Send one delivery again, or all that have failed.")
  static final class SendAgain extends OneWebhook {
    @Option(
        names = "--delivery",
        paramLabel = "ID",
        description = "Only this one, whatever its status.")
    @Nullable String delivery;

    @Override
    protected int run() throws IOException {
      int queued = 0;
      ResendResult call;
      do {
        call =
            patientApi()
                .sendUntilAnswered(
                    "POST", path() + "/resend", new Resend(delivery), ResendResult.class);
        queued += call.queued();
      } while (call.more());
      var total = new ResendResult(queued, false);
      return show(total, () -> out().println("Deliveries queued: " + total.queued()));
    }
  }

  @Command(name = "delete", description = "Delete a webhook, and drop its waiting deliveries.")
  static final class Delete extends OneWebhook {
    @Override
    protected int run() throws IOException {
      api().delete(path());
      return show(Map.of("deleted", id), () -> out().println("Deleted " + id));
    }
  }
}
