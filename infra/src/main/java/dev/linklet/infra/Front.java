package dev.linklet.infra;

import software.amazon.awscdk.services.lambda.IFunction;

/**
 * An API Gateway API. It exists before the functions do, because their settings hold its address.
 */
interface Front {
  String url();

  void route(IFunction shorten, IFunction redirect, IFunction insights);
}
