package layout

import (
	"strconv"
	"strings"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

// addSheet adds a bare page. If it comes to show a character by its number, a footnote says so.
func (l *layout) addSheet() canvas.Page {
	page := l.canvas.AddPage()
	l.later = append(l.later, func() {
		if l.escapesOn[page.Number()] {
			note := l.document.Labels.Glyphs
			l.words(note, l.fitted(note, l.noteStyle().atMost(1), l.body.width, 0), l.body.width).Draw(page.At(sideMargin, l.paper.height-29))
		}
	})
	return page
}

// addPage adds a page with the running header and footer, and returns a view of its body.
func (l *layout) addPage() canvas.Page {
	page, s := l.addSheet(), l.noteStyle().atMost(1)
	// ends puts two texts on one line, at its ends. The second has first call on the room.
	ends := func(y float64, first doc.Span, second string) {
		width := min(l.measure(second, s), l.body.width/2)
		box.Row{
			{Box: l.text(doc.Text{first}, s, l.body.width-width-16)},
			{X: l.body.width - width, Box: l.words(second, s.aligned(right), width)},
		}.Draw(page.At(sideMargin, y))
	}
	page.Fill(canvas.Rect(0, 0, l.paper.width, 5, 0), l.primary)
	ends(26, doc.Span{Text: l.document.Cover.Site, Strong: true}, l.running)
	l.later = append(l.later, func() {
		numbers := strings.NewReplacer("{page}", strconv.Itoa(page.Number()), "{pages}", strconv.Itoa(l.canvas.Pages()))
		ends(l.paper.height-40, doc.Span{Text: l.document.Footer}, numbers.Replace(l.document.Labels.Page))
	})
	return page.At(sideMargin, topMargin)
}
