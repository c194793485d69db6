package main

import (
	"testing"

	"github.com/audit/audit/checks/checktest"
)

func TestSites(t *testing.T) {
	checktest.Complete(t, check(), checktest.Run(t, "testdata/*.txtar", check()))
}
