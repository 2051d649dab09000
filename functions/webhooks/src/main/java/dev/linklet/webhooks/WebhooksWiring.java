package dev.linklet.webhooks;

import dev.linklet.lambda.Dependencies;
import dev.linklet.webhooks.delivery.Deliverer;
import dev.linklet.webhooks.http.HttpSender;

/** The one place where the webhooks function's parts are put together. */
final class WebhooksWiring {
  private WebhooksWiring() {}

  static Deliverer deliverer(Dependencies dependencies) {
    return new Deliverer(
        dependencies.stores().webhooks(),
        new HttpSender(dependencies.settings().webhooksAllowPrivate()),
        dependencies.log(),
        dependencies.clock());
  }
}
