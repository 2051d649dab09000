package dev.linklet.core.visitor;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Recognises the crawlers that draw a link's card in a post or a chat. Search engines, monitors and
 * scanners are none.
 */
public final class Previewers {
  private static final Pattern PREVIEWER =
      Pattern.compile(
          "(?<!bing|google web"
              + " |google-page)preview|unfurl|embed(?!ded)|facebookexternalhit|facebot|twitterbot|linkedinbot|slack|discord|telegram|whatsapp|viber|skype|pinterest|reddit|tumblr"
              + "|snapchat|mastodon|misskey|pleroma|akkoma|friendica|lemmy|bluesky|cardyb|iframely|onebox|vkshare|kakaotalk|line-poker|synapse|mattermost|zulip|(?<![a-z])xing-|groupme|flipboard|steamchat|vkrobot|googlemessages|open-?graph|hatena");

  private Previewers() {}

  /** An app's own browser also has its name, so the agent must be a crawler's too. */
  public static boolean matches(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    return agent.equals(Crawlers.SAMSUNG_MESSAGES)
        || (PREVIEWER.matcher(agent).find() && Crawlers.matches(userAgent));
  }
}
