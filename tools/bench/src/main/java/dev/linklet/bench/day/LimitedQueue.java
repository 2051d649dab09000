package dev.linklet.bench.day;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.linklet.bench.cost.Cost;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.MessageText;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A queue in memory with SQS's limits. A message that its function keeps stays in flight. */
public final class LimitedQueue implements MessageQueue {
  public static final int MOST_IN_FLIGHT = 120_000;

  private static final Pattern ILLEGAL =
      Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");
  private static final int BATCH = 10;

  private final Queue<String> waiting = new ConcurrentLinkedQueue<>();
  private final Consumer<Cost> meter;
  private int inFlight;

  LimitedQueue(Consumer<Cost> meter) {
    this.meter = meter;
  }

  public static boolean isLegal(String body) {
    return !ILLEGAL.matcher(body).find();
  }

  @Override
  public void send(List<Message> messages) {
    List<String> bodies = messages.stream().map(MessageText::write).toList();
    if (!bodies.stream().allMatch(LimitedQueue::isLegal)) {
      throw new IllegalStateException("SQS would refuse a character");
    }
    waiting.addAll(bodies);
    meter.accept(Cost.ofQueue(Math.ceil((double) bodies.size() / BATCH)));
  }

  /** Hands out all that SQS would. */
  void feed(Function<SQSEvent, SQSBatchResponse> function) {
    while (!waiting.isEmpty() && inFlight < MOST_IN_FLIGHT) {
      var event = new SQSEvent();
      event.setRecords(
          Stream.generate(waiting::poll)
              .limit(BATCH)
              .takeWhile(Objects::nonNull)
              .map(LimitedQueue::asRecord)
              .toList());
      inFlight += function.apply(event).getBatchItemFailures().size();
      meter.accept(Cost.ofQueue(2));
    }
  }

  int inFlight() {
    return inFlight;
  }

  private static SQSEvent.SQSMessage asRecord(String body) {
    var message = new SQSEvent.SQSMessage();
    message.setBody(body);
    return message;
  }
}
