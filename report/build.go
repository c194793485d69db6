package report

import (
	"cmp"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

// A chapter's ID is also its catalog key, and its name in [Brand.Hide].
const (
	chapterSummary      = "summary"
	chapterIntroduction = "introduction"
	chapterPlan         = "plan"
	chapterChanges      = "changes"
	chapterCorrections  = "corrections"
	chapterScoring      = "scoring"
	chapterEvidence     = "evidence"
	chapterMethod       = "method"
	chapterClosing      = "closing"
)

// builder holds what every chapter is made from.
type builder struct {
	wording
	result  *checks.Result
	options Options
	brand   Brand
	issues  issues
}

func newBuilder(result *checks.Result, options Options) *builder {
	return &builder{newWording(result, options.Lang), result, options, *cmp.Or(options.Brand, &Brand{}), groupIssues(result)}
}

// Build words and arranges a result. It takes any result, however it was
// stored or edited, and its length hardly depends on the number of findings.
func Build(result *checks.Result, options Options) *Document {
	b := newBuilder(result, options)
	document := b.frame("report.title")
	document.Summary = b.summary()
	document.Terminal = b.terminal()
	if options.OnePage {
		return document
	}
	chapters := slices.Concat(
		[]doc.Chapter{b.plan(), b.changes(), b.corrections()},
		b.sections(),
		[]doc.Chapter{b.scoring(), b.evidence(), b.method()})
	document.Chapters = slices.Concat(b.introduction(), b.numbered(chapters), b.closing())
	return document
}

// BuildChanges words and arranges the difference between two audits.
func BuildChanges(changes *checks.Changes, options Options) *Document {
	b := newBuilder(&checks.Result{
		Site: changes.Site, Score: changes.After.Score, Grade: changes.After.Grade, AuditedAt: changes.After.AuditedAt, Changes: changes,
	}, options)
	document := b.frame("report.changes.document")
	document.Summary = b.changes()
	document.Terminal.Brief = []doc.Chapter{document.Summary}
	if options.OnePage {
		document.Summary.Body = b.changeTotals()
	} else {
		document.Chapters = b.closing()
	}
	return document
}

func (b *builder) chapter(id string, body []doc.Element) doc.Chapter {
	return doc.Chapter{ID: id, Title: b.Say("report." + id + ".title"), Body: body}
}

// numbered drops the chapters that are empty or hidden, and numbers the rest.
func (b *builder) numbered(chapters []doc.Chapter) []doc.Chapter {
	chapters = slices.DeleteFunc(chapters, func(c doc.Chapter) bool { return len(c.Body) == 0 || b.brand.hides(c.ID) })
	for i := range chapters {
		chapters[i].Number = i + 1
	}
	return chapters
}

func (b *builder) heading(key string) doc.Element { return doc.Heading{Text: b.key(key)} }

func (b *builder) paragraph(key string, arguments ...msg.Argument) doc.Element {
	return doc.Paragraph{Text: b.key(key, arguments...)}
}

// more counts what a limit left out, if anything.
func (b *builder) more(count int) []doc.Element {
	if count <= 0 {
		return nil
	}
	return []doc.Element{doc.Paragraph{Text: b.text(counted("report.more", count)), Small: true}}
}

func (b *builder) column(key string, width int) doc.Column {
	return doc.Column{Title: b.Say(key), Width: width}
}

func (b *builder) numericColumn(key string, width int) doc.Column {
	return doc.Column{Title: b.Say(key), Width: width, Numeric: true}
}

// prose is a paragraph, or nothing if there is no text.
func prose(label string, text doc.Text) []doc.Element {
	if len(text) == 0 {
		return nil
	}
	return []doc.Element{doc.Paragraph{Label: label, Text: text}}
}

// under puts a heading above a body that is not empty.
func under(heading doc.Element, body ...doc.Element) []doc.Element {
	if len(body) == 0 {
		return nil
	}
	return append([]doc.Element{heading}, body...)
}
