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
