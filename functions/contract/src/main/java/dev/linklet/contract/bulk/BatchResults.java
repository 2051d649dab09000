package dev.linklet.contract.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.service.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One result for each link of a batch, in order. */
public record BatchResults(List<BatchResult> results) {
  /** The status that a single create would have had, with its link or its error. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record BatchResult(int status, @Nullable LinkResponse link, @Nullable Problem error) {}
}
