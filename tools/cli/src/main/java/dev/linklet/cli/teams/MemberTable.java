package dev.linklet.cli.teams;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.member.MemberList;
import java.io.IOException;

/** Lists the members, for {@code members list} and for {@code members} alone. */
abstract class MemberTable extends ServiceCommand {
  private static final String[] COLUMNS = {"id", "role", "email", "name"};

  @Override
  protected int run() throws IOException {
    MemberList people = api().get("/members", MemberList.class);
    return show(
        people,
        () -> {
          TextTable.rows(out(), people.members(), COLUMNS);
          if (!people.groupMembers().isEmpty()) {
            out().printf("%nAdmitted by a group:%n");
            TextTable.rows(out(), people.groupMembers(), COLUMNS);
          }
        });
  }
}
