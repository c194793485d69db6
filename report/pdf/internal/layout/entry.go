package layout

import (
	"fmt"
	"strconv"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
	"github.com/audit/audit/report/pdf/internal/font"
	"github.com/audit/audit/report/pdf/internal/typeset"
)

const numberDiameter = 18

func (l *layout) entry(e doc.Entry, width float64) box.Box {
	title, gap := l.titleStyle(11.5), 6.0
	if e.Compact {
		title, gap = l.titleStyle(10.25), 3
	}
	indent := 0.0
	if e.Number > 0 {
		indent = numberDiameter + 9
	}
	inner := width - indent
	head := stack().Lead(0, l.text(e.Title, title, inner)).Add(gap/2+1, l.factLine(e, inner))
	content := stack().Lead(0, box.Together(head, keepSmall)).Add(gap+1, l.elements(e.Body, inner, gap))
	name := e.Title.String()
	if e.Number > 0 {
		name = fmt.Sprintf("%d. %s", e.Number, name)
	}
	entry := box.Frame{Content: box.Resumed(l.reminder(name, inner), content), Left: indent, Behind: func(page canvas.Page, piece box.Piece) {
		if !piece.First {
			return
		}
		if e.ID != "" {
			page.Anchor(e.ID)
		}
		if e.ID != "" && e.Number > 0 {
			page.Bookmark(name, 1)
		}
		if e.Number > 0 {
			l.drawNumber(page.At(numberDiameter/2, title.leading/2), e.Number)
		}
	}}
	return box.Together(entry, keepLarge)
}

// reminder says what the top of a page continues.
func (l *layout) reminder(name string, width float64) box.Box {
	return box.Frame{Content: l.words("… "+name, l.labelStyle().atMost(1), width), Bottom: 5}
}

func (l *layout) drawNumber(page canvas.Page, number int) {
	const room = numberDiameter - 4
	digits := strconv.Itoa(number)
	s := l.fitted(digits, l.titleStyle(9).in(l.onPrimary).aligned(centre), room, 0)
	page.Fill(canvas.Circle(0, 0, numberDiameter/2), l.primary)
	l.words(digits, s, room).Draw(page.At(-room/2, -s.leading/2))
}

// factLine is an entry's badge and facts, on as many lines as they need. No fact is parted from its label.
func (l *layout) factLine(e doc.Entry, width float64) box.Box {
	const gutter = 12
	s := l.smallStyle()
	s.leading = badgeHeight
	badge, x := l.badge(e.Badge, width)
	lines, row := stack(), box.Row{{Box: badge}}
	for _, fact := range e.Facts {
		spans := []typeset.Span{
			{Text: fact.Label + "  ", Size: s.size, Color: l.muted},
			{Text: fact.Value, Size: s.size, Color: l.ink, Kind: font.Bold},
		}
		needed := l.setter.Width(spans...)
		if x > 0 {
			x += gutter
		}
		if x+needed > width {
			lines.Add(0, row)
			row, x = nil, 0
		}
		row = append(row, box.Column{X: x, Box: l.lines(l.setter.Wrap(spans, width-x, 0), s, width-x)})
		x += needed
	}
	return lines.Add(0, row)
}
