package kinarow.cli.grade;

import java.util.List;
import java.util.Map;
import kinarow.json.Fields;

/** What an exam found. A report only formats it. */
public interface Report {
    boolean isWrong();

    /** Whether it was asked all that there was to ask. If not, having no fault shows little. */
    default boolean isComplete() {
        return true;
    }

    String text(boolean colour);

    /** One line: that it is right, or its first fault. */
    String summary();

    /** The faults in words that are the same for every program that has them. */
    List<String> faultNames();

    /** The grade of each function in a word or two, where a file has several. */
    default Map<String, String> functions() {
        return Map.of();
    }

    Fields fields();
}
