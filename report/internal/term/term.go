// Package term lays a document out for a terminal.
package term

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/audit/audit/report/internal/doc"
)

const (
	defaultWidth = 80
	minWidth     = 40
	maxWidth     = 120
)

// Options are those of report.TextOptions.
type Options struct {
	Width   int
	Color   bool
	Verbose bool
}

// screen writes lines. Its writer keeps the first error until it is flushed.
type screen struct {
	out   *bufio.Writer
	width int
	color bool
	// written and gap put one blank line between parts, and none at either end.
	written, gap bool
}

// Write prints the document.
func Write(w io.Writer, document *doc.Document, options Options) error {
	s := &screen{out: bufio.NewWriter(w), width: min(max(cmp.Or(options.Width, defaultWidth), minWidth), maxWidth), color: options.Color}
	switch terminal := document.Terminal; {
	case terminal.LocalFile:
		s.diagnostics("", terminal)
		s.chapters(terminal.Brief)
	case options.Verbose:
		s.cover(document.Cover)
		s.chapters(slices.Concat([]doc.Chapter{document.Summary}, document.Chapters))
		s.diagnostics(terminal.More, terminal)
	default:
		s.cover(document.Cover)
		s.chapters(terminal.Brief)
	}
	return s.out.Flush()
}

func (s *screen) cover(cover doc.Cover) {
	s.wrapped(nil, nil, styled(cover.Site, bold).and(styled("  "+cover.Title, "")))
	var facts []string
	for _, fact := range cover.Facts {
		facts = append(facts, fact.Label+" "+fact.Value)
	}
	s.wrapped(nil, nil, styled(strings.Join(facts, " · "), dim))
}

func (s *screen) chapters(chapters []doc.Chapter) {
	for _, chapter := range chapters {
		if chapter.Title != "" {
			s.title(styled(chapter.Title, bold).and(badge("  ", chapter.Badge)))
		}
		s.elements(nil, chapter.Body, true)
	}
}

func (s *screen) title(title line) {
	s.gap = true
	s.wrapped(nil, nil, title)
	s.print(styled(strings.Repeat("─", s.width), dim))
}

// diagnostics keeps each message on one line, for editors and grep.
func (s *screen) diagnostics(title string, terminal doc.Terminal) {
	if terminal.Diagnostics == nil {
		return
	}
	for diagnostic := range terminal.Diagnostics {
		if title != "" {
			s.title(styled(title, bold))
			title = ""
		}
		s.print(styled(diagnostic.Place+": ", bold).and(
			styled(strings.ToLower(diagnostic.Badge.Word)+": ", toneStyle(diagnostic.Badge.Tone)),
			fromText(diagnostic.Message, ""), styled(" ["+diagnostic.Rule+"]", dim)))
		s.elements(spaces(4), diagnostic.Body, false)
	}
}

// wrapped prints text after first, and its further lines after rest.
func (s *screen) wrapped(first, rest, text line) {
	for _, part := range wrap(text, s.width-max(first.width(), rest.width())) {
		s.print(first.and(part))
		first = rest
	}
}

func (s *screen) print(text line) {
	if s.gap && s.written {
		fmt.Fprintln(s.out)
	}
	s.written, s.gap = true, false
	for _, run := range text.trimmed() {
		if s.color && run.style != "" {
			fmt.Fprintf(s.out, "\x1b[%sm%s\x1b[0m", run.style, run.text)
		} else {
			fmt.Fprint(s.out, run.text)
		}
	}
	fmt.Fprintln(s.out)
}
