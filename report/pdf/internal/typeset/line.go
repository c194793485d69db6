package typeset

import (
	"slices"
	"strings"

	"github.com/audit/audit/report/pdf/internal/canvas"
)

// Line is one line of set text.
type Line struct {
	Width float64
	// Escapes is set if the line shows a character by its number.
	Escapes bool
	runs    []run
}

// run is the part of a line that has one span and one face.
type run struct {
	canvas.Text
	x, width float64
	link     string
}

func newLine(cells []cell, spans []Span) Line {
	line := Line{Escapes: slices.ContainsFunc(cells, func(c cell) bool { return c.escape })}
	for len(cells) > 0 {
		first, count := cells[0], 1
		for count < len(cells) && cells[count].span == first.span && cells[count].face == first.face {
			count++
		}
		var text strings.Builder
		text.Grow(count)
		for i := range count {
			text.WriteRune(cells[i].r)
		}
		span := &spans[first.span]
		set := run{canvas.Text{Value: text.String(), Face: first.face, Size: span.Size, Thicken: first.thicken, Color: span.Color}, line.Width, width(cells[:count]), span.Link}
		line.runs, line.Width, cells = append(line.runs, set), line.Width+set.width, cells[count:]
	}
	return line
}

// Draw draws the line with the start of its baseline at the page's origin.
func (l Line) Draw(page canvas.Page) {
	linkStart := 0.0
	for i, run := range l.runs {
		page.Text(run.x, 0, run.Text)
		if i+1 < len(l.runs) && l.runs[i+1].link == run.link {
			continue
		}
		end := run.x + run.width
		if run.link != "" {
			page.At(linkStart, -run.Size).Link(run.link, end-linkStart, 1.3*run.Size)
		}
		linkStart = end
	}
}
