package app

import (
	"os"
	"runtime/debug"
)

// auditMemoryTarget is where the collector starts to work harder for one audit.
// By itself it lets garbage grow as large as what is in use, which on the
// largest sites would pass the 256 MiB that an audit is meant to stay under.
const auditMemoryTarget = 200 << 20

func collectSooner() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(auditMemoryTarget)
	}
}

// A PDF makes megabytes of garbage, while a batch keeps little. At Go's usual
// pace the collector would take about a third of the time. That does not hold
// with sellers.json indexes in memory, of which a multiple would be wasted.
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
