package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
	"github.com/audit/audit/report/pdf/internal/font"
	"github.com/audit/audit/report/pdf/internal/typeset"
)

// style is how a paragraph is set.
type style struct {
	size, leading float64
	kind          font.Kind
	color         canvas.Color
	align         float64 // the share of a line's spare room that goes to its left
	maxLines      int     // 0 for any number
	quietLinks    bool    // links keep the colour of the text
}

const (
	centre = 0.5
	right  = 1

	capHeight = 0.72 // as a share of the type size
	codeScale = 0.92 // makes monospaced text look as large as the text around it
)

func (p palette) bodyStyle() style  { return style{size: 9.25, leading: 13.4, color: p.ink} }
func (p palette) denseStyle() style { return style{size: 8.5, leading: 11.8, color: p.ink} }
func (p palette) smallStyle() style { return style{size: 8, leading: 11, color: p.muted} }
func (p palette) labelStyle() style {
	return style{size: 7.75, leading: 11.5, color: p.muted, kind: font.Bold}
}

func (p palette) titleStyle(size float64) style {
	return style{size: size, leading: size*1.15 + 3, color: p.ink, kind: font.Bold, quietLinks: true}
}

func (s style) in(color canvas.Color) style { s.color = color; return s }
func (s style) bold() style                 { s.kind = font.Bold; return s }
func (s style) aligned(align float64) style { s.align = align; return s }
func (s style) atMost(lines int) style      { s.maxLines = lines; return s }

// baseline centres capital letters in the line.
func (s style) baseline() float64 { return (s.leading + s.size*capHeight) / 2 }

func plain(text string) doc.Text { return doc.Text{{Text: text}} }

func (l *layout) spans(text doc.Text, s style) []typeset.Span {
	spans := make([]typeset.Span, len(text))
	for i, from := range text {
		span := typeset.Span{Text: from.Text, Kind: s.kind, Size: s.size, Color: s.color}
		switch {
		case from.Code && s.kind != font.Bold: // a title stays in one weight
			span.Kind, span.Size = font.Mono, s.size*codeScale
		case from.Strong:
			span.Kind = font.Bold
		}
		if from.Link != "" && (from.Link[0] == '#' || canvas.WebAddress(from.Link) != "") {
			if span.Link = from.Link; !s.quietLinks {
				span.Color = l.accent
			}
		}
		spans[i] = span
	}
	return spans
}

// text sets a paragraph. Empty text has no height.
func (l *layout) text(text doc.Text, s style, width float64) box.Box {
	return l.lines(l.setter.Wrap(l.spans(text, s), width, s.maxLines), s, width)
}

func (l *layout) words(text string, s style, width float64) box.Box {
	return l.text(plain(text), s, width)
}

func (l *layout) measure(text string, s style) float64 {
	return l.setter.Width(typeset.Span{Text: text, Kind: s.kind, Size: s.size})
}

// fitted shrinks a style until the text fits on one line, but not below a size.
func (l *layout) fitted(text string, s style, width, smallest float64) style {
	if natural := l.measure(text, s); natural > width {
		factor := max(width/natural, smallest/s.size)
		s.size, s.leading = s.size*factor, s.leading*factor
	}
	return s
}

func (l *layout) lines(lines []typeset.Line, s style, width float64) box.Box {
	boxes := make([]box.Box, len(lines))
	for i, line := range lines {
		x, y := (width-line.Width)*s.align, s.baseline()
		boxes[i] = box.Drawing(s.leading, func(page canvas.Page) {
			line.Draw(page.At(x, y))
			if line.Escapes {
				l.escapesOn[page.Number()] = true
			}
		})
	}
	if len(boxes) == 1 {
		return boxes[0]
	}
	return box.Series(boxes)
}

func stack() *box.Stack { return new(box.Stack) }

// lowered moves a box down, as for centring it beside a taller one.
func lowered(b box.Box, by float64) box.Box { return box.Frame{Content: b, Top: max(by, 0)} }
