package sumi.search;

final class Tune {
    static final int ENDCUT = get("endcut", 10);
    static final int FIVE = get("five", 0);

    private Tune() {}

    static int get(String name, int fallback) {
        return Integer.getInteger("t." + name, fallback);
    }
}
