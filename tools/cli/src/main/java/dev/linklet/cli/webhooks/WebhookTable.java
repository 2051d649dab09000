package dev.linklet.cli.webhooks;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.webhook.WebhookList;
import dev.linklet.contract.webhook.WebhookResponse;
import java.io.IOException;
import java.util.List;

/** Lists the webhooks, for {@code webhooks list} and for {@code webhooks} alone. */
abstract class WebhookTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    List<WebhookResponse> webhooks = api().get("/webhooks", WebhookList.class).webhooks();
    return showRows(webhooks, "id", "status", "events", "campaign", "tag", "url");
  }
}
