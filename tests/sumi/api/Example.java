package sumi.api;

public class Example {
    public static void main(String[] args) throws InterruptedException {
        try (Sumi sumi = new Sumi(1, 16)) {
            Board opening = Board.start().play("f5").play("d6");
            Analysis estimate = sumi.search(opening, 6);
            System.out.println("Black should play " + estimate.move().orElseThrow());

            Board ending = Board.parse("--OOOOXOXXOXOOOOXXOOOOOOXXOOOOOOXXOOOOOO-XXXOOOX--XOXOOX-XXXXXOO X");
            Analysis proof = sumi.solve(ending);
            System.out.println("Perfect play scores " + (int) proof.score());
        }
    }
}
