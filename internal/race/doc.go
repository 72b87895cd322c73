// Package race lets long tests do less under the race detector, which slows them
// tenfold. Single-threaded ones stand aside, since it has nothing to find in them.
package race
