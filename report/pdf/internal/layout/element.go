package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

const (
	// Boxes up to these heights move to the next page whole. Anything taller is
	// cut, since moving it would leave a hole.
	keepSmall = 110
	keepLarge = 170
)

// elements stacks a body. The gap is what stands between two paragraphs.
func (l *layout) elements(body []doc.Element, width, gap float64) *box.Stack {
	s := stack()
	var previous doc.Element
	for i, element := range body {
		above, set := gapAbove(previous, element, gap), l.element(element, width)
		switch {
		case i+1 < len(body) && introduces(element, body[i+1], i == 0, set):
			s.Lead(above, box.Together(set, keepSmall))
		case fullEntry(previous) && fullEntry(element):
			s.Divide(3*gap, func(page canvas.Page) { l.drawRule(page, 0, width) }, set)
		default:
			s.Add(above, set)
		}
		previous = element
	}
	return s
}

func fullEntry(element doc.Element) bool {
	entry, ok := element.(doc.Entry)
	return ok && !entry.Compact
}

// introduces reports whether an element would be stranded without the next.
func introduces(element, next doc.Element, first bool, set box.Box) bool {
	switch element.(type) {
	case doc.Heading:
		return true
	case doc.Paragraph:
		switch next.(type) {
		case doc.Table, doc.Code, doc.Steps, doc.Tree, doc.List, doc.Entry, doc.Figures:
			return set.Height() < keepSmall/2
		case doc.Heading: // or a chapter would open with two lines at the foot of a page
			return first && set.Height() < keepSmall/2
		}
	}
	return false
}

func gapAbove(previous, element doc.Element, gap float64) float64 {
	if _, afterHeading := previous.(doc.Heading); afterHeading {
		return gap * 0.75
	}
	switch element.(type) {
	case doc.Heading:
		return gap * 2.4
	case doc.Entry, doc.Figures, doc.Statuses:
		return gap * 1.4
	}
	return gap
}

func (l *layout) element(element doc.Element, width float64) box.Box {
	switch element := element.(type) {
	case doc.Heading:
		return l.text(element.Text, l.titleStyle(11.5), width)
	case doc.Paragraph:
		return l.paragraph(element, width)
	case doc.Callout:
		return l.callout(element, width)
	case doc.List:
		return l.list(element.Items, l.bodyStyle(), width)
	case doc.Standing:
		return l.standing(element, width)
	case doc.Statuses:
		return l.statuses(element, width)
	case doc.Figures:
		return l.figures(element, width)
	case doc.Entry:
		return l.entry(element, width)
	case doc.Table:
		return l.table(element, width)
	case doc.Code:
		return l.code(element, width)
	case doc.Steps:
		return l.steps(element, width)
	case doc.Tree:
		return box.Together(l.nodes(element.Nodes, width, 0), keepSmall)
	}
	return stack()
}

func (l *layout) paragraph(p doc.Paragraph, width float64) box.Box {
	s := l.bodyStyle()
	if p.Small {
		s = l.smallStyle()
	}
	return stack().Lead(0, l.words(p.Label, l.labelStyle().in(l.accent), width)).Add(0, l.text(p.Text, s, width))
}

func (l *layout) callout(c doc.Callout, width float64) box.Box {
	const padding = 10
	s := l.bodyStyle()
	text := l.marked(c.Tone, s, l.text(c.Text, s, width-2*padding-markIndent(c.Tone, s)))
	return box.Together(box.Frame{Content: text, Top: 7, Bottom: 7, Left: padding, Behind: func(page canvas.Page, piece box.Piece) {
		page.Fill(canvas.Rect(0, 0, width, piece.Height, 4), l.tones[c.Tone].wash)
	}}, keepSmall)
}

func (l *layout) list(items []doc.Text, s style, width float64) box.Box {
	const indent = 11
	bullet := func(page canvas.Page, piece box.Piece) {
		if piece.First {
			page.Fill(canvas.Circle(2.5, s.leading/2+0.5, 1.3), l.muted)
		}
	}
	list := stack()
	for _, item := range items {
		list.Add(s.leading/5, box.Frame{Content: l.text(item, s, width-indent), Left: indent, Behind: bullet})
	}
	return list
}
