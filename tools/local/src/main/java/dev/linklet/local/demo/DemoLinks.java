package dev.linklet.local.demo;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The demo's links, each with the weight of its clicks and the day on which they begin. */
final class DemoLinks {
  /**
   * One link.
   *
   * @param age how many days ago it was made
   * @param lasting whether its clicks go on, as a printed code's do, or fade, as a mail's do
   */
  record Plan(
      String code,
      String title,
      String source,
      String medium,
      @Nullable String campaign,
      int age,
      int clicksADay,
      boolean lasting) {
    Map<String, @Nullable Object> fields(Instant createdAt) {
      var fields =
          new HashMap<String, @Nullable Object>(
              Map.of(
                  "code",
                  code,
                  "title",
                  title + " (made up)",
                  "url",
                  url(),
                  "type",
                  "permanent",
                  "tags",
                  List.of("made-up", medium),
                  "createdAt",
                  createdAt));
      fields.put("campaign", campaign);
      if (isSplit()) {
        fields.put(
            "rules",
            List.of(Map.of("name", SPLIT_RULE, "percent", 50, "url", url() + "&utm_content=new")));
      }
      return fields;
    }

    String url() {
      return "https://shop.example.com/%s?utm_source=%s&utm_medium=%s&utm_campaign=%s"
          .formatted(code, source, medium, requireNonNullElse(campaign, "always-on"));
    }

    boolean isSplit() {
      return code.equals("pricing");
    }
  }

  static final String SPLIT_RULE = "new page";

  static final List<Plan> ALL =
      List.of(
          new Plan("pricing", "Pricing, split test", "website", "referral", null, 91, 45, true),
          new Plan("menu", "Menu on the tables", "table-card", "print", null, 91, 30, true),
          new Plan("app", "Get the app", "instagram", "social", null, 91, 22, true),
          new Plan("jobs", "We are hiring", "linkedin", "social", null, 70, 9, true),
          new Plan("sale-mail", "Sale newsletter", "newsletter", "email", "sale", 76, 420, false),
          new Plan("sale-sms", "Sale text message", "sms", "sms", "sale", 74, 260, false),
          new Plan(
              "webinar", "Webinar invitation", "newsletter", "email", "webinar", 45, 300, false),
          new Plan("webinar-post", "Webinar post", "linkedin", "social", "webinar", 41, 140, false),
          new Plan(
              "launch-mail", "Launch newsletter", "newsletter", "email", "launch", 19, 520, false),
          new Plan(
              "launch-podcast",
              "Launch on the podcast",
              "podcast",
              "audio",
              "launch",
              16,
              25,
              true),
          new Plan("launch-story", "Launch story", "instagram", "social", "launch", 12, 240, false),
          new Plan("launch-sms", "Launch reminder", "sms", "sms", "launch", 4, 330, false));

  private DemoLinks() {}
}
