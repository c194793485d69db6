package layout

import (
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
	stretch = 12
)

// drawPages returns the titles of the chapters that the page limit cut short or left out.
func (l *layout) drawPages() (cut []string) {
	l.drawCover(l.addSheet())
	flow, finished := l.drawSummary(), 0
	for _, chapter := range l.document.Chapters {
		flow.Add(chapterGap, box.Frame{Content: l.chapter(chapter, l.body.width), Above: func(_ canvas.Page, piece box.Piece) {
			if l.running = chapter.Title; piece.Last {
				l.running = ""
				finished++
			}
		}})
	}
	pages, rest := l.paginate(flow, MaxPages-l.canvas.Pages()-1)
	for _, content := range pages {
		content.Draw(l.addPage())
	}
	if rest == nil {
		return nil
	}
	var titles doc.List
	for _, chapter := range l.document.Chapters[finished:] {
		cut, titles.Items = append(cut, chapter.Title), append(titles.Items, plain(chapter.Title))
	}
	notice := []doc.Element{doc.Callout{Tone: doc.Warn, Text: plain(l.document.Labels.Cut)}, titles}
	last, _ := box.Take(l.elements(notice, l.body.width, paragraphGap), l.body.height)
	last.Draw(l.addPage())
	return cut
}

// drawSummary gives the summary a page, with the contents at its foot. It
// returns whichever of the two did not fit, to flow on with the chapters.
func (l *layout) drawSummary() *box.Stack {
	build := func(width float64) box.Box { return l.chapter(l.document.Summary, width) }
	summary, scale := shrinkToFit(l.body, minSummaryScale, build)
	contents, spare := l.contents(l.body.width), l.body.height-summary.Height()*scale
	if spare < 0 {
		return stack().Add(0, build(l.body.width)).Add(chapterGap, contents)
	}
	page := l.addPage()
	summary.Draw(page.Scaled(scale))
	if spare < contents.Height()+2*paragraphGap {
		return stack().Add(0, contents)
	}
	contents.Draw(page.At(0, l.body.height-max(contents.Height(), spare-chapterGap)))
	return stack()
}

// paginate cuts content into at most limit pages. Rest is nil if they hold it all.
// A last page that would be nearly empty is done away with, or else given more.
func (l *layout) paginate(content box.Box, limit int) (pages []box.Box, rest box.Box) {
	height := l.body.height
	pages, rest = takePages(content, height, limit)
	count := len(pages)
	if rest != nil || count < 2 || pages[count-1].Height() > height/5 {
		return pages, rest
	}
	if tighter, over := takePages(content, height+stretch, count-1); over == nil {
		return tighter, nil
	}
	_, lastTwo := takePages(content, height, count-2)
	if first, second := box.Take(lastTwo, height*0.75); second != nil && second.Height() <= height {
		pages[count-2], pages[count-1] = first, second
	}
	return pages, nil
}

func takePages(content box.Box, height float64, limit int) (pages []box.Box, rest box.Box) {
	for rest = content; rest != nil && len(pages) < limit; {
		if rest.Height() == 0 {
			return pages, nil
		}
		var page box.Box
		page, rest = box.Take(rest, height)
		pages = append(pages, page)
	}
	return pages, rest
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
