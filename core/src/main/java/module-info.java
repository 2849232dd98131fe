/** Decides whether legal play can have produced a k-in-a-row board. */
module kinarow {
    requires static org.jspecify;

    exports kinarow;
    exports kinarow.text;
}
