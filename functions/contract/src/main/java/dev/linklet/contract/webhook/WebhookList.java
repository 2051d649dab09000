package dev.linklet.contract.webhook;

import java.util.List;

/** The subscriptions, newest first. */
public record WebhookList(List<WebhookResponse> webhooks) {}
