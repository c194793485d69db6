package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

// palette is a document's palette in the canvas's terms.
type palette struct {
	primary, onPrimary, accent canvas.Color
	ink, muted, rule, wash     canvas.Color
	tones                      map[doc.Tone]shade
}

type shade struct{ ink, wash canvas.Color }

func newPalette(from doc.Palette) palette {
	color := func(c doc.Color) canvas.Color {
		return canvas.Color(c.R)<<16 | canvas.Color(c.G)<<8 | canvas.Color(c.B)
	}
	p := palette{
		color(from.Primary), color(from.OnPrimary), color(from.Accent),
		color(from.Ink), color(from.Muted), color(from.Rule), color(from.Wash), map[doc.Tone]shade{},
	}
	for tone, colors := range from.Tones {
		p.tones[tone] = shade{color(colors.Ink), color(colors.Wash)}
	}
	return p
}

const hairline = 0.6

func (p palette) drawRule(page canvas.Page, y, width float64) {
	page.Stroke(canvas.Lines(0, y, width, y), hairline, p.rule)
}

// ruled pads a row, and draws a line under it.
func (p palette) ruled(row box.Box, width, padding float64) box.Box {
	return box.Frame{Content: row, Top: padding, Bottom: padding, Above: func(page canvas.Page, piece box.Piece) {
		p.drawRule(page, piece.Height, width)
	}}
}
