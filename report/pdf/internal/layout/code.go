package layout

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
	"github.com/audit/audit/report/pdf/internal/font"
)

const (
	signColumn  = 14
	codePadding = 8
)

func (l *layout) code(c doc.Code, width float64) box.Box {
	s := style{size: 7.75, leading: 11, kind: font.Mono, color: l.ink}
	highest, signs := 0, false
	for _, line := range c.Lines {
		highest, signs = max(highest, line.Number), signs || line.Kind != ""
	}
	// From the left: the sign, the number and the text.
	numberEnd, textStart := 0.0, float64(codePadding)
	switch {
	case highest > 0:
		numberEnd = signColumn + l.measure(strconv.Itoa(highest), s)
		textStart = numberEnd + 9
	case signs:
		textStart = signColumn + 2
	}
	lines := make([]box.Box, len(c.Lines))
	for i, line := range c.Lines {
		row := box.Row{{X: textStart, Box: l.words(cmp.Or(line.Text, " "), s, width-textStart-codePadding)}}
		if line.Number > 0 {
			row = slices.Insert(row, 0, box.Column{Box: l.words(strconv.Itoa(line.Number), s.in(l.muted).aligned(right), numberEnd)})
		}
		lines[i] = row
		if line.Kind != "" {
			lines[i] = box.Frame{Content: row, Behind: func(page canvas.Page, piece box.Piece) {
				l.drawLineKind(page, line.Kind, size{width, piece.Height}, s.leading/2, textStart)
			}}
		}
	}
	return box.Together(l.codeFrame(c, box.Series(lines), width), keepSmall)
}

// codeFrame puts the lines on a wash, between the caption and the note.
func (l *layout) codeFrame(c doc.Code, lines box.Box, width float64) box.Box {
	const radius = 3
	strip := func(text doc.Text) box.Box {
		if len(text) == 0 {
			return stack()
		}
		return box.Frame{Content: l.text(text, l.smallStyle(), width-2*codePadding), Top: 2.5, Bottom: 2.5, Left: codePadding}
	}
	washed := box.Frame{Content: lines, Top: 3.5, Bottom: 3.5, Behind: func(page canvas.Page, piece box.Piece) {
		page.Fill(canvas.Rect(0, 0, width, piece.Height, radius), l.wash)
	}}
	content := stack().Lead(0, strip(c.Caption)).Lead(0, washed).Add(0, strip(c.Note))
	return box.Frame{Content: content, Above: func(page canvas.Page, piece box.Piece) {
		page.Stroke(canvas.Rect(0, 0, width, piece.Height, radius), hairline, l.rule)
	}}
}

// drawLineKind draws the wash of a line that is set apart, and its sign at the height y.
func (p palette) drawLineKind(page canvas.Page, kind doc.LineKind, line size, y, textStart float64) {
	wash := func(tone doc.Tone) canvas.Color {
		colors := p.tones[tone]
		page.Fill(canvas.Rect(0, 0, line.width, line.height, 0), colors.wash.Mix(colors.ink, 0.05))
		return colors.ink
	}
	sign, minus := page.At(signColumn/2+0.5, y), canvas.Lines(-2.2, 0, 2.2, 0)
	switch kind {
	case doc.Marked:
		sign.Fill(canvas.Lines(-2.2, -2.9, 2.6, 0, -2.2, 2.9).Closed(), wash(doc.Warn))
	case doc.Added:
		sign.Stroke(append(minus, canvas.Lines(0, -2.2, 0, 2.2)...), 1.1, wash(doc.Good))
	case doc.Removed:
		sign.Stroke(minus, 1.1, wash(doc.Bad))
	case doc.Gap:
		for dot := range 3 {
			page.Fill(canvas.Circle(textStart+1.5+4*float64(dot), y, 0.75), p.muted)
		}
	}
}
