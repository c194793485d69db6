// Audit checks a site's robots.txt, ads.txt and sitemaps, and writes a report
// that an agency can send to its client.
package main

import "github.com/audit/audit/cmd/audit/app"

func main() { app.Main(app.Builtin()...) }
