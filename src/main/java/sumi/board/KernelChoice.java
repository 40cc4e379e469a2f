package sumi.board;

import sumi.io.BadInputException;

/** Which code path the user asks for. */
public enum KernelChoice {
    AUTO,
    SCALAR,
    VECTOR;

    private static final String PROPERTY = "sumi.kernel";

    /** Asks for this path for the whole process. It counts only before the first search. */
    public void request() {
        if (this == VECTOR && !VectorSupport.detect().isUsable()) {
            throw new BadInputException(
                    "the vector kernel cannot run: " + VectorSupport.detect().description());
        }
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
