package dev.linklet.cli.doctor;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.platform.text.Values;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code linklet doctor}, which {@code scripts/smoke} runs too. */
@Command(
    name = "doctor",
    description =
        "Check a running service from outside, and name the cure for what fails. It makes, visits"
            + " and deletes a few links, so it needs a write key.")
public final class DoctorCommand extends ServiceCommand {
  @Option(
      names = "--target",
      paramLabel = "URL",
      description = "Where its links lead, if the host lists refuse example.com.")
  String target = "https://example.com/smoke?q=a+b%2F#top";

  @Option(
      names = "--wait",
      paramLabel = "LENGTH",
      description = "How long a click may take to be counted. Default: 5m.")
  String clickWait = "5m";

  @Option(
      names = "--skip-domains",
      description = "Use only LINKLET_URL, as before the domains' DNS is set up.")
  boolean skipDomains;

  @Override
  protected int run() {
    var findings = new Findings(this::print);
    var checkup =
        new Checkup(
            api(), new Visitor(), findings, target, Values.positiveDuration("--wait", clickWait));
    if (checkup.health()) {
      checkup.links();
      if (!findings.anyFailed()) {
        checkup.oddCode();
      }
      if (!skipDomains) {
        checkup.domains();
      }
    }
    show(findings.all(), () -> {});
    return findings.anyFailed() ? 1 : 0;
  }

  private void print(Finding finding) {
    if (!json) {
      out().println(finding.line());
    }
  }
}
