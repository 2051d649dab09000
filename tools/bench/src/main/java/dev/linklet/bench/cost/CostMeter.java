package dev.linklet.bench.cost;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.interceptor.SdkExecutionAttribute;
import software.amazon.awssdk.services.dynamodb.model.ConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.ReturnConsumedCapacity;

/** Adds up what the calls of one DynamoDB client cost, and the other costs that it is told of. */
final class CostMeter implements ExecutionInterceptor {
  private static final Set<String> READS = Set.of("GetItem", "BatchGetItem", "Query", "Scan");

  private final AtomicReference<Cost> sum = new AtomicReference<>(Cost.NONE);

  Cost of(Runnable work) {
    sum.set(Cost.NONE);
    work.run();
    return requireNonNull(sum.get());
  }

  @Override
  public SdkRequest modifyRequest(Context.ModifyRequest context, ExecutionAttributes attributes) {
    SdkRequest.Builder builder = context.request().toBuilder();
    context.request().sdkFields().stream()
        .filter(field -> field.memberName().equals("ReturnConsumedCapacity"))
        .forEach(field -> field.set(builder, ReturnConsumedCapacity.TOTAL.toString()));
    return builder.build();
  }

  @Override
  public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
    Object reported =
        context.response().getValueForField("ConsumedCapacity", Object.class).orElse(List.of());
    double units =
        (reported instanceof List<?> each ? each.stream() : Stream.of(reported))
            .mapToDouble(capacity -> ((ConsumedCapacity) capacity).capacityUnits())
            .sum();
    add(
        attributes,
        units,
        context.httpResponse().firstMatchingHeader("Content-Length").map(Long::valueOf).orElse(0L));
  }

  /** A write whose condition fails is billed too. */
  @Override
  public void onExecutionFailure(Context.FailedExecution context, ExecutionAttributes attributes) {
    add(attributes, 1, 0);
  }

  private void add(ExecutionAttributes attributes, double units, long bytes) {
    boolean isRead = READS.contains(attributes.getAttribute(SdkExecutionAttribute.OPERATION_NAME));
    add(new Cost(1, isRead ? units : 0, isRead ? 0 : units, (double) bytes, 0));
  }

  void add(Cost cost) {
    sum.accumulateAndGet(cost, Cost::plus);
  }
}
