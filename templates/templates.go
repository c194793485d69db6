// Package templates holds the HTML and CSS of reports, embedded in the binary.
package templates

import (
	"embed"
	"io/fs"
)

//go:embed *.html *.css
var files embed.FS

// Files returns the templates and stylesheets. Their names and contents may change in any release.
func Files() fs.FS { return files }
