package sumi.board;

/** Which code path the user asks for. */
public enum KernelChoice {
    AUTO,
    SCALAR,
    VECTOR;

    private static final String PROPERTY = "sumi.kernel";

    /** Asks for this path for the whole process. It counts only before the first search, when the kernel is fixed. */
    public void request() {
        System.setProperty(PROPERTY, name());
    }

    static KernelChoice requested() {
        String name = System.getProperty(PROPERTY, AUTO.name());
        for (KernelChoice choice : values()) {
            if (choice.name().equalsIgnoreCase(name)) {
                return choice;
            }
        }
        return AUTO;
    }
}
