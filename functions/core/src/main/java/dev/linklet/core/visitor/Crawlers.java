package dev.linklet.core.visitor;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Recognises agents that name themselves as crawlers, link previewers, monitors or scanners, or
 * that give only a product's name. Any other is a visitor, as are curl, wget and HTTP libraries.
 */
public final class Crawlers {
  /** Words for what such programs do. */
  private static final String TRADES =
      "bots?(?![a-z])|bot[/_]|crawl|spider|scrap|slurp|index|archiv|harvest|preview|unfurl|embed(?!ded)|thumbnail|screenshot|favicon"
          + "|monitor|uptime|synthetic|probe|check|validat|verif|(?<!cam)scan|survey|audit|analy[sz]|inspect|research|security|classif|extract|parser|finder|lookup"
          + "|fetcher|feed|rss|proxy|headless|webhook|sitemap|seo(?![a-z])|agent(?![a-z])";

  /** Products that use none of those words. */
  private static final String PRODUCTS =
      "^whatsapp|^viber|googlemessages|gmail-content-sampling|facebookexternalhit|facebookcatalog|^meta-|^bluesky|cardyb|onebox|friendica|mastodon|misskey|pleroma|hatena|^ning/|^tumblr/|github-camo|iframely|vkshare|google-|-google|googleother|google(?:image|sites|"
          + " )|yahoo!|yandex(?!search|browser)|chatgpt-user|claude-|anthropic|perplexity|cohere|cloudflare|^amazon|datadog|newrelic|pingdom|statuscake|site24x7"
          + "|zabbix|nagios|gtmetrix|lighthouse|phantomjs|ptst/|dareboost|silktide|hardenize|netcraft|nessus|nikto|nmap|zgrab|sqlmap|qualys|proofpoint|mimecast|barracuda|safelinks";

  /** Operators leave an address at which to reach them; browsers do not. */
  private static final String CONTACTS =
      "https?://|www\\.|\\w@[a-z][\\w-]*\\.[a-z]|[a-z]{2}\\.(?:com|org|io|ai)(?![\\w.])";

  /** Only old browsers and robots call themselves compatible. */
  private static final String MASQUERADE =
      "compatible; ?(?!msie|konqueror|ibrowse|amiga-aweb|ms-office|msoffice)[a-z]";

  /** Samsung Messages previews links under the exact name of a Firefox from 2013. */
  static final String SAMSUNG_MESSAGES =
      "mozilla/5.0 (x11; ubuntu; linux i686; rv:24.0) gecko/20100101 firefox/24.0";

  /** A product's name with no version or platform, such as "Viber". */
  private static final Pattern BARE_NAME = Pattern.compile("[a-z][a-z ._-]*");

  /** Words that mark a bare name as a browser's or a client's. */
  private static final Pattern BARE_CLIENT =
      Pattern.compile(
          "http|curl|client|request|fetch|urllib|\\b(?:mozilla|firefox|chrome|safari|perl|go|rust|lua|guzzle|ktor|resty|alamofire|postman|powershell)\\b");

  private static final Pattern CRAWLER =
      Pattern.compile(String.join("|", TRADES, PRODUCTS, CONTACTS, MASQUERADE));

  private Crawlers() {}

  /** This costs far more than counting a click, so callers that ask often remember the answers. */
  public static boolean matches(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    // These may give their project's address or a telling word, but a person or script is behind
    // them.
    if (HttpTools.matches(agent)) {
      return false;
    }
    return agent.equals(SAMSUNG_MESSAGES)
        || isOnlyAProductName(agent)
        || CRAWLER.matcher(DeviceNames.removeFrom(agent)).find();
  }

  private static boolean isOnlyAProductName(String agent) {
    return BARE_NAME.matcher(agent).matches() && !BARE_CLIENT.matcher(agent).find();
  }
}
