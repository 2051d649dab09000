package dev.linklet.visitor;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Recognises agents that name themselves as crawlers, link previewers, monitors or scanners. An
 * agent that says nothing of the kind is a visitor: that covers curl, wget and HTTP libraries.
 */
public final class Crawlers {
  /** Words for what such programs do. */
  private static final String TRADES =
      "(?<!cu)bots?(?![a-z])|bot[/_]|crawl|spider|scrap|slurp|index|archiv|harvest|preview|unfurl|embed(?!ded)|thumbnail|screenshot|favicon"
          + "|monitor|uptime|synthetic|probe|check|validat|verif|(?<!cam)scan|survey|audit|analy[sz]|inspect|research|security|classif|extract|parser|finder|lookup"
          + "|fetcher|feed|rss|proxy|headless|webhook|sitemap|seo(?![a-z])|agent(?![a-z])";

  /** Products that use none of those words. */
  private static final String PRODUCTS =
      "^whatsapp|facebookexternalhit|facebookcatalog|^meta-|^bluesky|cardyb|onebox|friendica|mastodon|misskey|pleroma|hatena|^ning/|^tumblr/|github-camo|iframely|vkshare|google-|-google|googleother|google(?:image|sites|"
          + " )|yahoo!|yandex(?!search|browser)|chatgpt-user|claude-|anthropic|perplexity|cohere|cloudflare|^amazon|datadog|newrelic|pingdom|statuscake|site24x7"
          + "|zabbix|nagios|gtmetrix|lighthouse|phantomjs|ptst/|dareboost|silktide|hardenize|netcraft|nessus|nikto|nmap|zgrab|sqlmap|qualys|proofpoint|mimecast|barracuda|safelinks";

  /** Operators leave an address at which to reach them; browsers do not. */
  private static final String CONTACTS =
      "https?://|www\\.|\\w@[a-z][\\w-]*\\.[a-z]|[a-z]{2}\\.(?:com|org|io|ai)(?![\\w.])";

  /** Only old browsers and robots call themselves compatible. */
  private static final String MASQUERADE =
      "compatible; ?(?!msie|konqueror|ms-office|msoffice)[a-z]";

  private static final Pattern CRAWLER =
      Pattern.compile(String.join("|", TRADES, PRODUCTS, CONTACTS, MASQUERADE));

  /**
   * These may give their project's address or a telling word, but a person or script is behind
   * them.
   */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(?:curl|wget|httpie|node-fetch|undici|axios|got|okhttp|python-(?:requests|httpx|urllib)|go-http-client|java|apache-httpclient|guzzlehttp|ruby|faraday|superagent|node-superagent|postmanruntime)(?![a-z])");

  private Crawlers() {}

  /** This costs far more than counting a click, so callers that ask often remember the answers. */
  public static boolean matches(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    return CRAWLER.matcher(agent).find()
        && (!LIBRARY.matcher(agent).lookingAt() || agent.contains("bot"));
  }
}
