package kinarow.cli.audit;

/**
 * What an audit asks of each legal record, besides what its extra fields ask.
 *
 * @param solves whether it finds the value with perfect play
 */
public record Checks(Meanings meanings, boolean solves) {}
