package layout

import (
	"slices"
	"strings"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
)

// drawOnePage puts a masthead above the chapters, and shrinks them until they fit.
func (l *layout) drawOnePage() {
	const padding = 20
	page, width := l.addSheet(), l.body.width
	top := 0.0
	if agency := l.agency(size{150, 30}, width); agency.Height() > 0 {
		top = agency.Height() + 2*padding
		agency.Draw(page.At(sideMargin, padding+2))
	}
	var facts []string
	for _, fact := range l.document.Cover.Facts {
		facts = append(facts, fact.Label+": "+fact.Value)
	}
	masthead := stack().Add(0, l.titles(width, 24)).Add(3, l.words(strings.Join(facts, "  ·  "), l.smallStyle().in(l.onPrimary).atMost(3), width))
	bottom := top + masthead.Height() + 2*padding
	l.drawBand(page, top, bottom)
	masthead.Draw(page.At(sideMargin, top+padding))

	footer := l.contact(width)
	if footer.Height() == 0 {
		footer = l.words(l.document.Footer, l.smallStyle().atMost(2), width)
	}
	foot := l.paper.height - 36 - footer.Height()
	if footer.Height() > 0 {
		l.drawRule(page.At(sideMargin, foot-8), 0, width)
		footer.Draw(page.At(sideMargin, foot))
	}
	body, scale := shrinkToFit(size{width, foot - bottom - 2*padding}, 0, l.onePageBody)
	body.Draw(page.At(sideMargin, bottom+padding).Scaled(scale))
}

func (l *layout) onePageBody(width float64) box.Box {
	body := l.elements(l.document.Summary.Body, width, paragraphGap)
	for _, chapter := range l.document.Chapters {
		body.Add(2*paragraphGap, l.elements(slices.Insert(slices.Clone(chapter.Body), 0, doc.Element(doc.Heading{Text: plain(chapter.Title)})), width, paragraphGap))
	}
	return body
}
