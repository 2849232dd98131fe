package kinarow.search;

import java.util.List;

/** The four ways that a line can run, as steps right and down. */
enum Axis {
    ACROSS(1, 0),
    DOWN(0, 1),
    DOWN_RIGHT(1, 1),
    DOWN_LEFT(-1, 1);

    static final List<Axis> ALL = List.of(values());

    final int right;
    final int down;

    Axis(int right, int down) {
        this.right = right;
        this.down = down;
    }
}
