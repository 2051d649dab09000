package dev.linklet.infra;

import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.services.lambda.IFunction;

/**
 * An API Gateway API. It exists before the functions do, because their settings hold its address.
 */
interface Front {
  String url();

  /** {@code signin} is null where only keys are used. */
  void route(IFunction shorten, IFunction redirect, IFunction insights, @Nullable IFunction signin);
}
