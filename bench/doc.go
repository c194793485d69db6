// Package bench measures the program against its targets, each beside its
// baseline in the same run. It is a module of its own, so that the peers it
// compares with are no dependency of the program. docs/performance.md has the figures.
package bench
