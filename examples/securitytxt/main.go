// Securitytxt is the audit program with a fourth check, built from the public
// packages alone. docs/writing-a-check.md walks through it.
package main

import "github.com/audit/audit/cmd/audit/app"

func main() { app.Main(append(app.Builtin(), check())...) }
