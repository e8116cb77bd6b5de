package tournament

import (
	"math"

	"bergerie/board/yield"
)

// The statistics must be the same to the last bit on every platform. So they use only the four operations and the square root,
// which IEEE 754 fixes, and a product that is to be added goes through times.

// times returns a product that the compiler may not fuse with an addition, as some processors would.
func times(a, b float64) float64 { return float64(a * b) }

// logarithm stands for math.Log, whose last digits depend on the platform.
func logarithm(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	ratio := (fraction - 1) / (fraction + 1)
	sum, power := 0.0, 2*ratio
	for odd := 1.0; odd < 36; odd += 2 {
		sum += power / odd
		power *= ratio * ratio
	}
	return sum + times(float64(exponent), math.Ln2)
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += times(x, b[i])
	}
	return sum
}

func newMatrix(rows, columns int) [][]float64 {
	matrix := make([][]float64, rows)
	for i := range matrix {
		matrix[i] = make([]float64, columns)
	}
	return matrix
}

// cholesky holds a symmetric, positive definite matrix as a lower triangle, whose product with its transpose is that matrix.
type cholesky [][]float64

// factor reads the lower triangle of a matrix, and overwrites it.
func factor(matrix [][]float64) cholesky {
	for i, row := range matrix {
		yield.Now()
		for j, other := range matrix[:i] {
			row[j] = (row[j] - dot(row[:j], other)) / other[j]
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
	}
	return matrix
}

// solve returns the vector that the matrix turns into a given one.
func (c cholesky) solve(given []float64) []float64 {
	x := make([]float64, len(c))
	for i, row := range c {
		x[i] = (given[i] - dot(row[:i], x)) / row[i]
	}
	for i := len(c) - 1; i >= 0; i-- {
		x[i] /= c[i][i]
		for j, entry := range c[i][:i] {
			x[j] -= times(entry, x[i])
		}
	}
	return x
}
