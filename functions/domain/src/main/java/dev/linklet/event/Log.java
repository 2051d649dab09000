package dev.linklet.event;

/** Where an instance tells what happened. */
public interface Log {
  void event(LinkEvent event);

  void count(Metric metric);

  /** Counts the metric and reports its cause at once. */
  void fault(Metric metric, Throwable cause);
}
