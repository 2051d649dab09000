package dev.linklet.cli.imports.layout;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.linklet.cli.sheet.Dates;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** How a cell's text becomes a value of the API. */
enum CellType {
  /** Free text, in which even {@code null} is a value. */
  TEXT,
  WORD,
  URL,
  TIME,
  /** A time at which something ends, so that a date alone includes its day. */
  END,
  NUMBER,
  /** A count for the statistics. One that cannot be read is missing, and costs no link. */
  TOTAL,
  FLAG,
  /** A flag, or a link's status in words. */
  BAN,
  LIST,
  JSON;

  private static final Pattern NULL = Pattern.compile("(?i)null|\\\\N");
  private static final Pattern NO_TIME = Pattern.compile("(?i)0|never|0000-00-00.*");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([.,'’]\\d{3}){1,2}");

  /** Whether this is how databases and scripts write that there is no value. */
  static boolean isNull(String text) {
    return NULL.matcher(text).matches();
  }

  boolean isTime() {
    return this == TIME || this == END;
  }

  boolean meansNone(String text) {
    return text.isEmpty()
        || (this != TEXT && this != LIST && isNull(text))
        || (isTime() && NO_TIME.matcher(text).matches());
  }

  JsonNode read(String field, String text, Dates dates) {
    return switch (this) {
      case TEXT, WORD, URL -> TextNode.valueOf(text);
      case TIME -> TextNode.valueOf(dates.start(field, text).toString());
      case END -> TextNode.valueOf(dates.end(field, text).toString());
      case NUMBER -> IntNode.valueOf(number(field, text));
      case TOTAL -> total(text);
      case FLAG -> BooleanNode.valueOf(flag(field, text));
      case BAN -> BooleanNode.valueOf(ban(field, text));
      case LIST -> ApiJson.tree(Values.list(text));
      case JSON -> json(field, text);
    };
  }

  /**
   * A point or comma before three digits is refused: 1.000 is one in some countries and a thousand
   * in others.
   */
  private static int number(String field, String text) {
    return whole(text)
        .filter(_number -> !text.matches(".*[.,]\\d{3}"))
        .orElseThrow(
            () ->
                Refusal.invalid(
                    field,
                    "\""
                        + Values.cut(text, 60)
                        + "\" must be a whole number in plain digits, such as 1200"));
  }

  private static JsonNode total(String text) {
    return whole(GROUPED.matcher(text).matches() ? text.replaceAll("\\D", "") : text)
        .filter(count -> count >= 0)
        .<JsonNode>map(IntNode::valueOf)
        .orElse(MissingNode.getInstance());
  }

  private static Optional<Integer> whole(String text) {
    try {
      // Parsing a very long number takes quadratic time.
      return Optional.of(text.replaceAll("\\h", "").replace(',', '.'))
          .filter(digits -> digits.length() <= 40)
          .map(digits -> new BigDecimal(digits).intValueExact());
    } catch (NumberFormatException | ArithmeticException e) {
      return Optional.empty();
    }
  }

  private static boolean flag(String field, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "t", "1" -> true;
      case "false", "no", "n", "f", "0" -> false;
      default ->
          throw Refusal.invalid(
              field, "must be true or false, not \"" + Values.cut(text, 60) + "\"");
    };
  }

  /** An archived or hidden link is only left out of its owner's list, and still redirects. */
  private static boolean ban(String field, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "active", "enabled", "live", "archived", "hidden" -> false;
      case "banned",
          "blocked",
          "disabled",
          "deactivated",
          "inactive",
          "suspended",
          "deleted",
          "paused",
          "revoked",
          "expired" ->
          true;
      default -> flag(field, text);
    };
  }

  private static JsonNode json(String field, String text) {
    try {
      return ApiJson.readResponse(text, JsonNode.class);
    } catch (JsonProcessingException e) {
      throw Refusal.invalid(field, "must be JSON, as an export writes it");
    }
  }
}
