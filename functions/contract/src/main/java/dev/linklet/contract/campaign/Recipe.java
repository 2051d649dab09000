package dev.linklet.contract.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.UtmFields;
import dev.linklet.core.link.Origin;
import dev.linklet.core.option.Edit;
import dev.linklet.core.option.Tags;
import dev.linklet.core.target.NewStart;
import dev.linklet.core.target.Target;
import dev.linklet.core.target.Utm;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import dev.linklet.platform.text.Labels;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a campaign's links were made, so that anybody can go on in the same way. */
public record Recipe(
    @Doc("The column whose cells are the external ids. With null, the rows are numbered from 1.")
        @Range(max = Origin.LONGEST_EXTERNAL_ID)
        @Nullable String idColumn,
    @Doc("The target, in which {Column} stands for a row's cell.") @Range(max = Target.MAX_LENGTH)
        String url,
    @Nullable RecipeOptions options,
    @Doc("How many rows the list had.") @Range(max = Integer.MAX_VALUE) @Nullable Integer rows,
    @Doc("A digest of those rows.") @Range(max = Recipe.LONGEST_HASH) @Nullable String rowsHash,
    @Doc("A password among the options is never stored, and only sets this.") boolean hasPassword) {
  static final int LONGEST_HASH = 128;

  public static Recipe ofJson(String json) {
    return ApiJson.bind(ApiJson.tree(Json.readObject(json.getBytes(UTF_8))), false, Recipe.class);
  }

  public String toJson() {
    return ApiJson.write(this);
  }

  public RecipeOptions optionsOrNone() {
    return requireNonNullElse(options, RecipeOptions.NONE);
  }

  /** Whether its links are secret. */
  public boolean makesSecrets() {
    ObjectNode fields = optionsOrNone().fields();
    return hasPassword || fields.has("maxVisits") || fields.path("type").asText().equals("once");
  }

  /** As it is stored: checked, and with no password. */
  public Recipe stored() {
    ObjectNode fields = optionsOrNone().fields();
    if (fields.has("url")) {
      throw Refusal.invalid("url", "belongs beside the options, not among them");
    }
    if (rows != null && rows < 0) {
      throw Refusal.invalid("rows", "must not be negative");
    }
    return new Recipe(
        Labels.clean("idColumn", idColumn, Origin.LONGEST_EXTERNAL_ID),
        new UrlTemplate(Labels.required("url", url, Target.MAX_LENGTH)).text(),
        RecipeOptions.NONE.with(fields.deepCopy().without("password")),
        rows,
        Labels.clean("rowsHash", rowsHash, LONGEST_HASH),
        hasPassword || fields.hasNonNull("password"));
  }

  /** The recipe for links like those that this change leaves. */
  public Recipe after(ChangeFields change) {
    var edit = (ObjectNode) ApiJson.tree(change.edit());
    ObjectNode own = optionsOrNone().fields();
    String target = url;
    if (edit.hasNonNull("url")) {
      target = UrlTemplate.literal(edit.path("url").asText()).text();
      // The new target has none of the recipe's UTM values, but the links' other targets keep them.
      utmOf(optionsOrNone().edit())
          .ifPresent(utm -> changeFurtherTargets(own, utm.forNewLink()::applyTo));
      own.remove("utm");
    } else if (change.replaceUrl() != null) {
      var start = new NewStart(change.replaceUrl().from(), change.replaceUrl().to());
      target = new UrlTemplate(url).with(start).text();
      changeFurtherTargets(own, text -> start.applyTo(Target.encode(text)));
    }
    if (edit.has("utm")) {
      Utm utm = utmOf(change.edit()).orElse(Utm.CLEARED);
      target = utm.applyTo(target);
      changeFurtherTargets(own, utm::applyTo);
    }
    for (String object : List.of("utm", "card")) {
      if (edit.get(object) instanceof ObjectNode parts) {
        edit.set(object, own.withObjectProperty(object).<ObjectNode>setAll(parts).removeNulls());
      }
    }
    boolean keepsPassword = hasPassword && !edit.has("password");
    RecipeOptions changed =
        RecipeOptions.NONE.with(own).with(edit.without(List.of("url", "owner", "workspace")));
    return new Recipe(idColumn, target, retagged(changed, change), rows, rowsHash, keepsPassword)
        .stored();
  }

  private static Optional<Utm> utmOf(LinkEdit edit) {
    return Optional.ofNullable(edit.utm()).map(Edit::value).map(UtmFields::toUtm);
  }

  private static void changeFurtherTargets(ObjectNode options, UnaryOperator<String> change) {
    if (options.has("expiredUrl")) {
      options.put("expiredUrl", change.apply(options.path("expiredUrl").asText()));
    }
    options
        .path("rules")
        .forEach(rule -> ((ObjectNode) rule).put("url", change.apply(rule.path("url").asText())));
  }

  private static RecipeOptions retagged(RecipeOptions options, ChangeFields change) {
    List<String> tags =
        Tags.changed(
            options.fields().path("tags").valueStream().map(JsonNode::asText).toList(),
            requireNonNullElse(change.addTags(), List.of()),
            requireNonNullElse(change.removeTags(), List.of()));
    return options.with(JsonNodeFactory.instance.objectNode().set("tags", ApiJson.tree(tags)));
  }
}
