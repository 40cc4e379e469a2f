package sumi.lab.train;

import java.util.Arrays;
import java.util.List;

/** A weighted linear regression of a handful of terms, by its normal equations. */
final class LeastSquares {
    /** Holds at 0 a coefficient that the observations leave open. */
    private static final double RIDGE = 1e-4;

    private final int terms;

    /** Each equation's right-hand side is its last column. */
    private final double[][] equations;

    LeastSquares(int terms) {
        this.terms = terms;
        equations = new double[terms][terms + 1];
        for (int i = 0; i < terms; i++) {
            equations[i][i] = RIDGE;
        }
    }

    void observe(double[] x, double y, double weight) {
        for (int i = 0; i < terms; i++) {
            for (int j = 0; j < terms; j++) {
                equations[i][j] += weight * x[i] * x[j];
            }
            equations[i][terms] += weight * x[i] * y;
        }
    }

    /** Gauss-Jordan elimination; the matrix is positive definite, so it needs no pivoting. */
    List<Double> solve() {
        for (int pivot = 0; pivot < terms; pivot++) {
            for (int row = 0; row < terms; row++) {
                double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
                for (int column = 0; column <= terms; column++) {
                    equations[row][column] -= factor * equations[pivot][column];
                }
            }
        }
        Double[] coefficients = new Double[terms];
        Arrays.setAll(coefficients, i -> equations[i][terms] / equations[i][i]);
        return List.of(coefficients);
    }
}
