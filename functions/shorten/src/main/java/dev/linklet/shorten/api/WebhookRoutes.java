package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.webhook.DeliveryList;
import dev.linklet.contract.webhook.DeliveryQuery;
import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.contract.webhook.NewWebhook;
import dev.linklet.contract.webhook.WebhookList;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.http.Response;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import dev.linklet.shorten.webhooks.Webhooks;
import dev.linklet.webhook.Delivery;
import java.util.List;

/** The routes on {@code /webhooks}. */
public record WebhookRoutes(Webhooks webhooks) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/webhooks", Permission.MANAGE_WEBHOOKS)
            .named("listWebhooks", "List webhooks")
            .answers(200, "The webhooks", WebhookList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/webhooks", Permission.MANAGE_WEBHOOKS)
            .named("createWebhook", "Subscribe a receiver to events")
            .body(NewWebhook.class)
            .answers(201, "The webhook, with its secret this once", WebhookResponse.class)
            .to(this::create),
        Route.of("DELETE", "/api/v1/webhooks/{id}", Permission.MANAGE_WEBHOOKS)
            .named("deleteWebhook", "Delete a webhook")
            .answers(204, "Deleted")
            .to(this::delete),
        Route.of("POST", "/api/v1/webhooks/{id}/test", Permission.MANAGE_WEBHOOKS)
            .named("testWebhook", "Send a webhook.test event")
            .answers(202, "The delivery, which is on its way", DeliveryResponse.class)
            .to(this::test),
        Route.of("GET", "/api/v1/webhooks/{id}/deliveries", Permission.MANAGE_WEBHOOKS)
            .named("listDeliveries", "A webhook's recent deliveries")
            .query(DeliveryQuery.class)
            .answers(200, "The deliveries", DeliveryList.class)
            .to(this::deliveries));
  }

  private Response list(Call call) {
    return Answers.json(
        200,
        new WebhookList(
            webhooks.list(call.caller()).stream()
                .map(found -> WebhookResponse.of(found, false))
                .toList()));
  }

  private Response create(Call call) {
    return Answers.json(
        201,
        WebhookResponse.of(
            webhooks.subscribe(call.caller(), call.body(NewWebhook.class).toCommand()), true));
  }

  private Response delete(Call call) {
    webhooks.delete(call.caller(), call.parameter());
    return Response.empty(204);
  }

  private Response test(Call call) {
    return Answers.json(202, DeliveryResponse.of(webhooks.test(call.caller(), call.parameter())));
  }

  private Response deliveries(Call call) {
    List<Delivery> found =
        webhooks.deliveries(
            call.caller(), call.parameter(), call.query(DeliveryQuery.class).size());
    return Answers.json(200, new DeliveryList(found.stream().map(DeliveryResponse::of).toList()));
  }
}
