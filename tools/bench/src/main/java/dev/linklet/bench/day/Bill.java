package dev.linklet.bench.day;

import dev.linklet.bench.cost.Cost;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What some work would cost on AWS, at the list prices of us-east-1. Functions are billed for the
 * time that they take here.
 */
final class Bill {
  private static final double MILLION = 1e6;
  private static final double GATEWAY_REQUEST = 1 / MILLION;
  private static final double INVOCATION = 0.2 / MILLION;
  private static final double GB_SECOND = 0.0000133;
  private static final double LOG_BYTE = 0.5 / 1e9;

  /** Lambda's own lines about an invocation, and the gateway's about a request. */
  private static final int LAMBDA_LINES = 330;

  private static final int ACCESS_LINE = 170;

  private final Map<String, Double> dollars = new ConcurrentSkipListMap<>();

  /** {@code gigabytes} is the function's memory. Lambda bills whole milliseconds. */
  <T> T invocation(double gigabytes, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    add(
        "Lambda",
        INVOCATION + GB_SECOND * gigabytes * Math.ceil((System.nanoTime() - start) / 1e6) / 1e3);
    log(LAMBDA_LINES);
    return result;
  }

  <T> T request(double gigabytes, Supplier<T> work) {
    add("API Gateway", GATEWAY_REQUEST);
    log(ACCESS_LINE);
    return invocation(gigabytes, work);
  }

  void log(int bytes) {
    add("Logs", bytes * LOG_BYTE);
  }

  Consumer<Cost> of(String service) {
    return cost -> add(service, cost.dollarsPerMillion() / MILLION);
  }

  Map<String, Double> lines() {
    return new TreeMap<>(dollars);
  }

  private void add(String service, double amount) {
    dollars.merge(service, amount, Double::sum);
  }
}
