package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.DeliveryList;
import dev.linklet.contract.webhook.DeliveryQuery;
import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.contract.webhook.NewWebhook;
import dev.linklet.contract.webhook.Resend;
import dev.linklet.contract.webhook.ResendResult;
import dev.linklet.contract.webhook.SecretRotation;
import dev.linklet.contract.webhook.WebhookEdit;
import dev.linklet.contract.webhook.WebhookList;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes on {@code /webhooks}. */
public final class WebhookRoutes {
  private final Webhooks webhooks;
  private final Deliveries deliveries;

  public WebhookRoutes(Dependencies instance, Workspace workspace) {
    webhooks =
        new Webhooks(
            new SubscriptionStore(instance.table(), workspace),
            instance.settings().webhooksAllowPrivate(),
            new Audit(instance),
            instance.clock());
    deliveries = new Deliveries(webhooks, new Backlogs(instance), instance);
  }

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
        Route.of("PATCH", "/api/v1/webhooks/{id}", Permission.MANAGE_WEBHOOKS)
            .named("editWebhook", "Pause or resume a webhook")
            .body(WebhookEdit.class)
            .answers(200, "The webhook", WebhookResponse.class)
            .to(this::edit),
        Route.of("POST", "/api/v1/webhooks/{id}/rotate", Permission.MANAGE_WEBHOOKS)
            .named("rotateWebhook", "Give a webhook a new secret")
            .body(SecretRotation.class)
            .answers(200, "The webhook, with its secret this once", WebhookResponse.class)
            .to(this::rotate),
        Route.of("POST", "/api/v1/webhooks/{id}/resend", Permission.MANAGE_WEBHOOKS)
            .slow()
            .named("resendDeliveries", "Send a delivery again, or all that have failed")
            .body(Resend.class)
            .answers(202, "How many are on their way", ResendResult.class)
            .to(this::resend),
        Route.of("DELETE", "/api/v1/webhooks/{id}", Permission.MANAGE_WEBHOOKS)
            .named("deleteWebhook", "Delete a webhook")
            .answers(204, "Deleted")
            .to(this::delete),
        Route.of("POST", "/api/v1/webhooks/{id}/test", Permission.MANAGE_WEBHOOKS)
            .named("testWebhook", "Send a webhook.test event")
            .answers(202, "The delivery, which is on its way", DeliveryResponse.class)
            .to(this::test),
        Route.of("GET", "/api/v1/webhooks/{id}/deliveries", Permission.MANAGE_WEBHOOKS)
            .slow()
            .named("listDeliveries", "A webhook's recent deliveries")
            .query(DeliveryQuery.class)
            .answers(200, "The deliveries", DeliveryList.class)
            .to(this::deliveries));
  }

  private Response list(Call call) {
    return Answers.json(
        200,
        new WebhookList(
            webhooks.list(call.actor()).stream().map(found -> render(found, null)).toList()));
  }

  private Response create(Call call) {
    NewWebhook sent = call.body(NewWebhook.class);
    List<EventType> events =
        sent.events() == null
            ? EventType.OF_LINKS
            : sent.events().stream().map(EventType::parse).distinct().toList();
    Subscription made =
        webhooks.subscribe(
            call.actor(), new Subscribe(sent.url(), events, sent.campaign(), sent.tag()));
    return Answers.json(201, render(made, made.secrets().current()));
  }

  private Response edit(Call call) {
    Boolean paused = call.body(WebhookEdit.class).paused();
    if (paused == null) {
      throw Refusal.missing("paused");
    }
    return Answers.json(200, render(webhooks.pause(call.actor(), call.parameter(), paused), null));
  }

  private Response rotate(Call call) {
    Subscription rotated =
        webhooks.rotate(call.actor(), call.parameter(), call.body(SecretRotation.class).grace());
    return Answers.json(200, render(rotated, rotated.secrets().current()));
  }

  private Response resend(Call call) {
    return Answers.json(
        202, deliveries.resend(call.actor(), call.parameter(), call.body(Resend.class).delivery()));
  }

  private Response delete(Call call) {
    webhooks.delete(call.actor(), call.parameter());
    return Response.empty(204);
  }

  private Response test(Call call) {
    return Answers.json(202, render(deliveries.test(call.actor(), call.parameter())));
  }

  private Response deliveries(Call call) {
    List<Delivery> found =
        deliveries.list(call.actor(), call.parameter(), call.query(DeliveryQuery.class).size());
    return Answers.json(200, new DeliveryList(found.stream().map(WebhookRoutes::render).toList()));
  }

  private static WebhookResponse render(Subscription webhook, @Nullable String secret) {
    return new WebhookResponse(
        webhook.id(),
        webhook.url(),
        webhook.events().stream().map(EventType::text).toList(),
        webhook.campaign(),
        webhook.tag(),
        webhook.createdAt(),
        webhook.standing().status(),
        webhook.standing().since(),
        secret);
  }

  private static DeliveryResponse render(Delivery delivery) {
    return new DeliveryResponse(
        delivery.id(),
        delivery.type(),
        delivery.at(),
        delivery.status(),
        delivery.attempts(),
        delivery.lastAttemptAt(),
        delivery.responseStatus(),
        delivery.error(),
        delivery.nextAttemptAt());
  }
}
