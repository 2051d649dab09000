package dev.linklet.infra;

import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;
import software.constructs.Construct;

/**
 * A deployment's outputs. In the app's stacks they have just their names; a {@link Linklet} puts
 * its own id before them.
 */
final class Outputs {
  private Outputs() {}

  static void add(Construct part, String name, String value) {
    add(part, name, value, null);
  }

  static void add(Construct part, String name, String value, @Nullable String description) {
    Construct owner =
        part.getNode().getScopes().stream()
            .filter(Linklet.class::isInstance)
            .map(Construct.class::cast)
            .findAny()
            .orElseGet(() -> Stack.of(part));
    CfnOutput.Builder.create(owner, name).value(value).description(description).build();
  }
}
