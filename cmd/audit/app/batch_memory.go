package app

import (
	"os"
	"runtime/debug"
)

// A PDF makes megabytes of garbage, while a batch keeps little. At Go's usual
// pace the collector would take about a third of the time.
const (
	batchGCPercent   = 600
	batchMemoryLimit = 384 << 20
)

// collectLessOften trades memory for speed, unless the operator has set either.
func collectLessOften() (restore func()) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	percent, limit := debug.SetGCPercent(batchGCPercent), debug.SetMemoryLimit(batchMemoryLimit)
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}
