package dev.linklet.contract.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An RFC 9457 problem. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
    @Doc("A later release may add more.") @OneOf(Problem.Types.class) String type,
    String title,
    int status,
    String detail,
    @Doc("The field at fault.") @Nullable String field) {
  /** One for each reason of a refusal. */
  public record Types() implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      return Stream.of(Refusal.Reason.values()).map(Problems::type).toList();
    }
  }
}
