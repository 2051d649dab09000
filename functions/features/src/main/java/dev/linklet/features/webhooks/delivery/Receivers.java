package dev.linklet.features.webhooks.delivery;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.webhook.WebhookResponse.State;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.webhooks.Standing;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.features.webhooks.SubscriptionStore;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.log.Metric;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The subscriptions as this instance knows them, and what its attempts show of their receivers. */
final class Receivers {
  /** How long a change to a subscription can go unnoticed. */
  private static final Duration MEMORY = Duration.ofSeconds(10);

  /** Fewer in a row may be the fault of those events. */
  private static final int FAILURES_TO_HOLD = 5;

  private static final int GONE = 410;

  private final Map<Workspace, Remembered<List<Subscription>>> byWorkspace =
      new ConcurrentHashMap<>();
  private final Map<String, Integer> failuresInARow = new ConcurrentHashMap<>();
  private final SlowReceivers slow = new SlowReceivers();
  private final Dependencies instance;

  Receivers(Dependencies instance) {
    this.instance = instance;
  }

  /** Empty if it has been deleted. */
  Optional<Subscription> find(Workspace workspace, String id) {
    Predicate<Subscription> wanted = subscription -> subscription.id().equals(id);
    return known(workspace).get().stream()
        .filter(wanted)
        .findAny()
        .or(() -> known(workspace).readNow().stream().filter(wanted).findAny());
  }

  /** Whether a new event is tried as it comes. */
  boolean isPrompt(Subscription subscription) {
    return subscription.standing().is(State.ACTIVE)
        && !slow.isPaused(subscription.id(), instance.clock().instant());
  }

  void learn(Subscription subscription, HttpSender.Attempt attempt) {
    Instant now = instance.clock().instant();
    slow.learn(subscription.id(), attempt.took(), now);
    int failures =
        failuresInARow.merge(
            subscription.id(),
            attempt.failure() == null ? 0 : 1,
            (before, more) -> more == 0 ? 0 : before + 1);
    Standing before = subscription.standing();
    Standing after = standingAfter(before, attempt, failures, now);
    if (!after.equals(before)) {
      new SubscriptionStore(instance.table(), subscription.workspace())
          .observe(subscription, after);
      known(subscription.workspace()).forget();
      if (after.is(State.DISABLED)) {
        instance
            .log()
            .fault(
                Metric.WEBHOOK_FAILURE,
                new IOException(subscription.id() + " answered 410, and is disabled"));
      }
    }
  }

  private static Standing standingAfter(
      Standing before, HttpSender.Attempt attempt, int failures, Instant now) {
    if (before.is(State.PAUSED) || before.is(State.DISABLED)) {
      return before;
    }
    if (attempt.failure() == null) {
      return Standing.ACTIVE;
    }
    if (Objects.equals(attempt.status(), GONE)) {
      return new Standing(State.DISABLED, now, null);
    }
    Instant since = requireNonNullElse(before.since(), now);
    return before.is(State.FAILING)
            || failures >= FAILURES_TO_HOLD
            || !attempt.retryAfter().isZero()
        ? new Standing(State.FAILING, since, RetryTimes.nextProbe(since, attempt.retryAfter(), now))
        : before;
  }

  private Remembered<List<Subscription>> known(Workspace workspace) {
    return byWorkspace.computeIfAbsent(
        workspace,
        _workspace ->
            new Remembered<>(
                new SubscriptionStore(instance.table(), workspace)::list,
                MEMORY,
                instance.clock()));
  }
}
