package kinarow.cli.grade.run;

/** The platforms whose way of calling a Python file is known. Each has a script, which builds on {@link #SHARED}. */
public enum PythonHost {
    LEETCODE("kinarow_leetcode.py"),
    CS50("kinarow_cs50.py"),
    CONNECTX("kinarow_connectx.py");

    static final String SHARED = "kinarow_host.py";

    final String script;

    PythonHost(String script) {
        this.script = script;
    }
}
