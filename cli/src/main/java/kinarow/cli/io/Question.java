package kinarow.cli.io;

/** A file has no one reading, or none without more from the user. Unlike after damage, nothing of the file is reported. */
public final class Question extends Failure {
    private static final long serialVersionUID = 1;

    public Question(String message) {
        super(message);
    }

    public Question(long line, String message) {
        super(line, message);
    }
}
