package layout

import (
	"strconv"
	"strings"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/box"
	"github.com/audit/audit/report/pdf/internal/canvas"
)

// MaxPages is the most that a PDF has.
const MaxPages = 200

const (
	// minSummaryScale is as far as the summary shrinks to stay on its page.
	minSummaryScale = 0.8
	// stretch is how far text may run into the bottom margin, to save a last page that is nearly empty.
	stretch = 14
)

// drawPages returns the titles of the chapters that the page limit cut short or left out.
func (l *layout) drawPages() (cut []string) {
	l.drawCover(l.canvas.AddPage())
	width := l.body.width
	opening := stack()
	summary, scale := shrinkToFit(l.body, minSummaryScale, func(width float64) box.Box { return l.chapter(l.document.Summary, width) })
	contents, onePage := l.contents(width), summary.Height()*scale <= l.body.height
	if !onePage {
		opening.Add(0, l.chapter(l.document.Summary, width))
	} else {
		page := l.addPage()
		summary.Draw(page.Scaled(scale))
		if y := l.body.height - contents.Height(); y >= summary.Height()*scale+2*paragraphGap {
			contents.Draw(page.At(0, min(y, summary.Height()*scale+chapterGap)))
			contents = stack()
		}
	}
	flow := opening.Add(chapterGap, contents)
	finished := 0
	for _, chapter := range l.document.Chapters {
		flow.Add(chapterGap, box.Frame{Content: l.chapter(chapter, width), Above: func(_ canvas.Page, piece box.Piece) {
			if piece.Last {
				finished++
			}
		}})
	}
	flow.Add(2*paragraphGap, l.glyphNote(width))
	pages, rest := l.paginate(flow, MaxPages-l.canvas.Pages()-1)
	for _, content := range pages {
		content.Draw(l.addPage())
	}
	if rest == nil {
		return nil
	}
	var titles []doc.Text
	for _, chapter := range l.document.Chapters[finished:] {
		cut, titles = append(cut, chapter.Title), append(titles, plain(chapter.Title))
	}
	notice := l.elements([]doc.Element{doc.Callout{Tone: doc.Warn, Text: plain(l.document.Labels.Cut)}, doc.List{Items: titles}}, width, paragraphGap)
	last, _ := box.Take(notice, l.body.height)
	last.Draw(l.addPage())
	return cut
}

// paginate cuts content into at most limit pages. Rest is nil if they hold it all.
func (l *layout) paginate(content box.Box, limit int) (pages []box.Box, rest box.Box) {
	cut := func(height float64) (pages []box.Box, rest box.Box) {
		for rest = content; rest != nil && rest.Height() > 0 && len(pages) < limit; {
			var page box.Box
			page, rest = box.Take(rest, height)
			pages = append(pages, page)
		}
		return pages, rest
	}
	if content.Height() == 0 {
		return nil, nil
	}
	pages, rest = cut(l.body.height)
	last := len(pages) - 1
	if rest != nil || last == 0 || pages[last].Height() > l.body.height/5 {
		return pages, rest
	}
	if tighter, _ := cut(l.body.height + stretch); len(tighter) < len(pages) {
		return tighter, nil
	}
	return pages, nil
}

// shrinkToFit builds content ever wider, until it fits the room when scaled back to the room's width, or the scale is the smallest allowed.
func shrinkToFit(room size, smallest float64, build func(width float64) box.Box) (content box.Box, scale float64) {
	for scale = 1; ; scale *= 0.96 {
		content = build(room.width / scale)
		if content.Height()*scale <= room.height || scale*0.96 < smallest {
			return content, scale
		}
	}
}

// glyphNote explains escapes to the reader, if the text set so far has any.
func (l *layout) glyphNote(width float64) box.Box {
	if len(l.setter.Missing()) == 0 {
		return stack()
	}
	return l.words(l.document.Labels.Glyphs, l.smallStyle(), width)
}

// addPage adds a page with the running header and footer, and returns a view of its body.
func (l *layout) addPage() canvas.Page {
	page := l.canvas.AddPage()
	s, half := l.noteStyle().atMost(1), l.body.width/2-8
	page.Fill(canvas.Rect(0, 0, l.paper.width, 5, 0), l.primary)
	box.Row{
		{Box: l.words(l.document.Cover.Site, s.bold(), half)},
		{X: l.body.width - half, Box: l.words(l.document.Cover.Title, s.aligned(right), half)},
	}.Draw(page.At(sideMargin, 28))
	l.later = append(l.later, func() {
		const numberWidth = 90
		number := strings.NewReplacer("{page}", strconv.Itoa(page.Number()), "{pages}", strconv.Itoa(l.canvas.Pages())).Replace(l.document.Labels.Page)
		box.Row{
			{Box: l.words(l.document.Footer, s.atMost(2), l.body.width-numberWidth-8)},
			{X: l.body.width - numberWidth, Box: l.words(number, s.aligned(right), numberWidth)},
		}.Draw(page.At(sideMargin, l.paper.height-42))
	})
	return page.At(sideMargin, topMargin)
}
