package dev.linklet.platform.log;

/** What the dashboard counts. */
public enum Metric {
  MEMORY_HIT("MemoryHits"),
  REDIS_HIT("RedisHits"),
  CACHE_MISS("CacheMisses"),
  STALE_HIT("StaleHits"),
  STORE_ERROR("StoreErrors"),
  BREAKER_OPEN("BreakerOpen"),
  INTERNAL_ERROR("InternalErrors"),
  WEBHOOK_FAILURE("WebhookFailures"),
  SIGN_IN_FAILURE("SignInFailures"),
  BROKEN_LINE("BrokenLines");

  private final String metricName;

  Metric(String metricName) {
    this.metricName = metricName;
  }

  /** The name in CloudWatch. */
  public String metricName() {
    return metricName;
  }
}
