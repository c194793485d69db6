package report

import (
	"fmt"
	"html"
	"io"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/report/internal/doc"
)

const (
	chapterCorrections = "corrections"
	chapterScoring     = "scoring"
	chapterEvidence    = "evidence"
	chapterMethod      = "method"
)

// Build words and arranges a result.
func Build(result *checks.Result, options Options) *Document {
	say := newWording(result, options.Lang)
	d := &Document{Lang: say.Lang(), Title: say.Say("report.title"), Date: result.AuditedAt, Paper: doc.A4, Palette: BrandColors{}.palette()}
	d.Cover = doc.Cover{Title: d.Title, Site: plain(result.Site).String()}
	for _, section := range result.Sections {
		d.Summary.Body = append(d.Summary.Body, doc.Paragraph{Text: say.text(section.Summary)})
	}
	return d
}

// BuildChanges words and arranges the difference between two audits.
func BuildChanges(changes *checks.Changes, options Options) *Document {
	return Build(&checks.Result{Site: changes.Site, Changes: changes}, options)
}

// TextOptions fit the text to a terminal.
type TextOptions struct {
	Width   int
	Color   bool
	Verbose bool
}

// WriteText writes the report for a terminal.
func WriteText(w io.Writer, d *Document, _ TextOptions) error {
	_, err := fmt.Fprintln(w, d.Cover.Site)
	return err
}

// WriteHTML writes the report as one file.
func WriteHTML(w io.Writer, d *Document) error {
	_, err := fmt.Fprintf(w, "<!doctype html><h1>%s</h1>", html.EscapeString(d.Cover.Site))
	return err
}
