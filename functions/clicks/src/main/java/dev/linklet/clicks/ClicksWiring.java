package dev.linklet.clicks;

import dev.linklet.clicks.counting.ClickAggregator;
import dev.linklet.lambda.Dependencies;
import dev.linklet.settings.Settings;
import java.util.Collections;
import java.util.List;

/** The one place where the clicks function's parts are put together. */
final class ClicksWiring {
  private ClicksWiring() {}

  static ClickAggregator aggregator(Dependencies dependencies) {
    Settings settings = dependencies.settings();
    // A link's statistics must not go before the link does.
    return new ClickAggregator(
        dependencies.stores().clicks(),
        Collections.max(List.of(settings.statsRetention(), settings.retention())));
  }
}
