package kinarow.bench;

/** The baseline for start-up. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("hello");
    }
}
