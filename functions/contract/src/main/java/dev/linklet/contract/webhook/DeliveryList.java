package dev.linklet.contract.webhook;

import java.util.List;

/** The deliveries of the latest events, newest first. */
public record DeliveryList(List<DeliveryResponse> deliveries) {}
