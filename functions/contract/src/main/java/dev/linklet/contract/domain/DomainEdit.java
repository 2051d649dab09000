package dev.linklet.contract.domain;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.option.Edit;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A change to a domain's settings. A null component was not sent. */
@Doc("Fields left out stay as they are. Null clears one.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DomainEdit(
    @Doc("Where the bare domain leads.") @Range(max = Target.MAX_LENGTH)
        @Nullable Edit<String> homeUrl,
    @Doc("Where an address that has no link leads.") @Range(max = Target.MAX_LENGTH)
        @Nullable Edit<String> notFoundUrl,
    @Doc("A JSON object, served at /.well-known/apple-app-site-association.")
        @Nullable Edit<JsonNode> appleAppSiteAssociation,
    @Doc("A JSON list, served at /.well-known/assetlinks.json.")
        @Nullable Edit<JsonNode> assetLinks) {
  /** Of each file, in characters. */
  private static final int LONGEST_FILE = 32_000;

  /** As it is served. */
  public @Nullable Edit<String> appleFile() {
    return file(
        "appleAppSiteAssociation", appleAppSiteAssociation, JsonNode::isObject, "a JSON object");
  }

  /** As it is served. */
  public @Nullable Edit<String> androidFile() {
    return file("assetLinks", assetLinks, JsonNode::isArray, "a JSON list");
  }

  /** Takes the JSON itself, or as a form has it, its text. */
  private static @Nullable Edit<String> file(
      String field, @Nullable Edit<JsonNode> edit, Predicate<JsonNode> fits, String kind) {
    return edit == null
        ? null
        : edit.map(
            sent -> {
              JsonNode json = sent.isTextual() ? ApiJson.parse(field, sent.asText()) : sent;
              if (!fits.test(json)) {
                throw Refusal.invalid(field, "must be " + kind);
              }
              return Labels.required(field, json.toString(), LONGEST_FILE);
            });
  }
}
