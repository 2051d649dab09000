package dev.linklet.contract.campaign;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.core.code.Code;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What all the links of a campaign have in common. */
@Doc("A create's options, but for url.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RecipeOptions(
    @JsonUnwrapped LinkEdit edit,
    @Nullable String domain,
    @Range(min = 1, max = Code.MAX_LENGTH) @Nullable Integer codeLength) {
  public static final RecipeOptions NONE = of(JsonNodeFactory.instance.objectNode());

  private static RecipeOptions of(ObjectNode fields) {
    return ApiJson.bind(fields, false, RecipeOptions.class);
  }

  /** A new object each time, with the names of {@link dev.linklet.contract.link.NewLink}. */
  public ObjectNode fields() {
    return (ObjectNode) ApiJson.tree(this);
  }

  /** Leaves out the options that do not go with the changes, and those that are off or empty. */
  public RecipeOptions with(ObjectNode changes) {
    ObjectNode fields = fields();
    String type = fields.path("type").asText();
    changes.properties().stream()
        .filter(change -> !change.getValue().isNull())
        .forEach(
            change -> fields.remove(displaced(change.getKey(), change.getValue().asText(), type)));
    fields.setAll(changes);
    fields.removeIf(
        value ->
            value.isNull()
                || value.equals(BooleanNode.FALSE)
                || (value.isContainerNode() && value.isEmpty()));
    return of(fields);
  }

  private static List<String> displaced(String option, String value, String typeBefore) {
    return switch (option) {
      case "ttl", "expiresAt" ->
          typeBefore.equals("permanent") ? List.of("type") : List.of("ttl", "expiresAt");
      case "maxVisits" -> typeBefore.equals("once") ? List.of("type") : List.of();
      case "type" ->
          switch (value.toLowerCase(Locale.ROOT)) {
            case "permanent" -> List.of("ttl", "expiresAt");
            case "once" -> List.of("maxVisits");
            default -> List.of();
          };
      default -> List.of();
    };
  }
}
