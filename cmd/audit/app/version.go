package app

import "runtime/debug"

// releaseVersion is set by the linker in a release archive.
var releaseVersion string

// version falls back on the module's version, which `go install` records.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}
