package layout

import (
	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

// drawCover draws, from the top: the agency on white, the site on a band of the
// primary colour, the facts beside the score, and the contact.
func (l *layout) drawCover(page canvas.Page) {
	cover, width := l.document.Cover, l.body.width
	agency := l.agency(size{190, 48}, width)
	top, bottom := 0.0, l.paper.height*0.6
	if agency.Height() > 0 {
		top = 112
	}
	l.drawBand(page, top, bottom)
	agency.Draw(page.At(sideMargin, (top-agency.Height())/2))
	titles := l.titles(width, 40)
	titles.Draw(page.At(sideMargin, bottom-48-titles.Height()))

	foot := l.paper.height - 44
	if contact := l.contact(width); contact.Height() > 0 {
		foot -= contact.Height() + 10
		l.drawRule(page.At(sideMargin, foot), 0, width)
		contact.Draw(page.At(sideMargin, foot+10))
	}
	const diameter, column = 136, 160
	score := l.score(cover.Score, diameter, column)
	facts, scale := shrinkToFit(size{width - column - 24, foot - bottom - 32}, 0, l.facts)
	middle := (bottom + foot) / 2
	facts.Draw(page.At(sideMargin, middle-facts.Height()*scale/2).Scaled(scale))
	score.Draw(page.At(sideMargin+width-column, middle-score.Height()/2))
}

// drawBand fills the page's width with the primary colour, and rings like those of a radar.
func (l *layout) drawBand(page canvas.Page, top, bottom float64) {
	const rings = 5
	page.Fill(canvas.Rect(0, top, l.paper.width, bottom-top, 0), l.primary)
	corner, reach := page.At(l.paper.width, top), (bottom-top)*0.86
	for ring := range rings {
		quarter := canvas.Arc(0, 0, reach*float64(rings-ring)/rings, 0.5, 0.75).To(canvas.Point{}).Closed()
		corner.Fill(quarter, l.primary.Mix(canvas.White, 0.028*float64(ring+1)))
	}
}

// titles stand on the band. The site is set as large as fits, up to a size.
func (l *layout) titles(width, largest float64) box.Box {
	cover := l.document.Cover
	site := l.fitted(cover.Site, l.titleStyle(largest).in(l.onPrimary).atMost(5), width, largest*0.45)
	around := style{size: 6 + largest/6, leading: 9 + largest/4.5, color: l.onPrimary, maxLines: 3}
	return stack().
		Add(0, l.words(cover.Title, around.bold().atMost(2), width)).
		Add(largest/8, l.words(cover.Site, site, width)).
		Add(largest/6, l.words(cover.Subtitle, around, width))
}

// agency is the logo, no larger than room, and the agency's name at the other margin. With no logo, the name takes its place.
func (l *layout) agency(room size, width float64) box.Box {
	name := l.document.Cover.Agency
	if l.logo == nil {
		return l.words(name, l.titleStyle(room.height/6+8).atMost(2), width)
	}
	scale := min(room.width/float64(l.logo.Width), room.height/float64(l.logo.Height))
	logo := size{float64(l.logo.Width) * scale, float64(l.logo.Height) * scale}
	words := l.words(name, l.titleStyle(10.5).aligned(right).atMost(2), width-logo.width-24)
	return box.Row{
		{Box: lowered(box.Drawing(logo.height, func(page canvas.Page) { page.Image(l.logo, logo.width, logo.height) }), (words.Height()-logo.height)/2)},
		{X: logo.width + 24, Box: lowered(words, (logo.height-words.Height())/2)},
	}
}

func (l *layout) facts(width float64) box.Box {
	facts := stack()
	for _, fact := range l.document.Cover.Facts {
		facts.Add(14, l.words(fact.Label, l.bodyStyle().in(l.muted).atMost(1), width)).Add(0, l.words(fact.Value, l.titleStyle(13).atMost(8), width))
	}
	return facts
}

// contact runs the lines of the contact together.
func (l *layout) contact(width float64) box.Box {
	var joined doc.Text
	for i, line := range l.document.Cover.Contact {
		if i > 0 {
			joined = append(joined, doc.Span{Text: "  ·  "})
		}
		joined = append(joined, line...)
	}
	return l.text(joined, l.denseStyle().in(l.muted).atMost(6), width)
}
