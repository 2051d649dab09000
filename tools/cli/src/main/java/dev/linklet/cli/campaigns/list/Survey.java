package dev.linklet.cli.campaigns.list;

import java.util.List;

/**
 * What a read of a whole list shows.
 *
 * @param lines how many rows it has below the header
 * @param rows how many of them are not a total; {@code rowsHash} is their digest
 * @param beginsAsBefore whether its first rows are those of the earlier recipe, if there is one
 * @param notices what the user should know of it
 */
public record Survey(
    long lines,
    int rows,
    String rowsHash,
    boolean beginsAsBefore,
    MailAddresses addresses,
    List<String> notices) {}
