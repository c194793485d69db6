package canvas

import (
	"bytes"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"github.com/audit/audit/report/pdf/internal/font"
)

const (
	headroom   = 16    // shown above the place that a link or a bookmark leads to
	thickening = 0.035 // the outline that stands in for bold, as a share of the type size

	noColor Color = 1 << 24
)

// writer plays the marks of a page back to gofpdf.
type writer struct {
	pdf    *gofpdf.Fpdf
	fonts  map[*font.Face]*embedded
	places map[string]place
	links  map[string]int
	pen    pen
}

// pen is what was last set on this page, so that it is not set again.
type pen struct {
	fill, stroke Color
	width, size  float64
	font         string
}

func (w *writer) setFill(color Color) {
	if w.pen.fill != color {
		w.pen.fill = color
		w.pdf.SetFillColor(color.channels())
		w.pdf.SetTextColor(color.channels())
	}
}

func (w *writer) setStroke(color Color, width float64) {
	if w.pen.stroke != color {
		w.pen.stroke = color
		w.pdf.SetDrawColor(color.channels())
	}
	if w.pen.width != width {
		w.pen.width = width
		w.pdf.SetLineWidth(width)
	}
}

func (w *writer) text(at Point, text Text) {
	const filled, filledAndOutlined = 0, 2
	w.setFill(text.Color)
	if text.Thicken {
		w.setStroke(text.Color, text.Size*thickening)
		w.pdf.SetTextRenderingMode(filledAndOutlined)
		defer w.pdf.SetTextRenderingMode(filled)
	}
	for rest := text.Value; rest != ""; {
		start, name := w.fonts[text.Face].next(rest)
		if w.pen.font != name || w.pen.size != text.Size {
			w.pen.font, w.pen.size = name, text.Size
			w.pdf.SetFont(name, "", text.Size)
		}
		w.pdf.Text(at.X, at.Y, start)
		if rest = rest[len(start):]; rest != "" {
			at.X += w.pdf.GetStringWidth(start)
		}
	}
}

func (w *writer) fill(view Page, path Path, color Color) {
	w.setFill(color)
	w.trace(view, path, "F")
}

func (w *writer) stroke(view Page, path Path, width float64, color Color) {
	w.setStroke(color, width)
	w.trace(view, path, "D")
}

func (w *writer) trace(view Page, path Path, style string) {
	if len(path) == 0 {
		return
	}
	for _, segment := range path {
		a := view.locate(segment.points[0])
		switch segment.verb {
		case move:
			w.pdf.MoveTo(a.X, a.Y)
		case line:
			w.pdf.LineTo(a.X, a.Y)
		case curve:
			b, c := view.locate(segment.points[1]), view.locate(segment.points[2])
			w.pdf.CurveBezierCubicTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		case closePath:
			w.pdf.ClosePath()
		}
	}
	w.pdf.DrawPath(style)
}

func (w *writer) image(picture *Image, at Point, width, height float64) {
	options := gofpdf.ImageOptions{ImageType: picture.format, AllowNegativePosition: true}
	w.pdf.RegisterImageOptionsReader(picture.name, options, bytes.NewReader(picture.data))
	w.pdf.ImageOptions(picture.name, at.X, at.Y, width, height, false, options, 0, "")
}

func (w *writer) link(target string, at Point, width, height float64) {
	anchor, internal := strings.CutPrefix(target, "#")
	if !internal {
		if address := WebAddress(target); address != "" {
			w.pdf.LinkString(at.X, at.Y, width, height, address)
		}
		return
	}
	to, exists := w.places[anchor]
	if !exists {
		return
	}
	if w.links[anchor] == 0 {
		w.links[anchor] = w.pdf.AddLink()
		w.pdf.SetLink(w.links[anchor], max(to.y-headroom, 0), to.page)
	}
	w.pdf.Link(at.X, at.Y, width, height, w.links[anchor])
}
