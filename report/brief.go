package report

import (
	"slices"

	"github.com/audit/audit/report/internal/doc"
)

const briefActions = 10

func (b *builder) terminal() doc.Terminal {
	if b.isLocalFile() {
		return doc.Terminal{LocalFile: true, Diagnostics: b.fileDiagnostics, Brief: []doc.Chapter{{Body: b.fileTotals()}}}
	}
	chapters := []doc.Chapter{{Body: append([]doc.Element{
		doc.Standing{Score: b.score(), Verdict: b.text(b.verdict()), Note: b.outlook()},
	}, b.elsewhere()...)}}
	for i, chapter := range b.sections() {
		chapter.Body = slices.Concat(prose("", b.text(b.result.Sections[i].Summary)), b.briefBlocks(b.result.Sections[i]))
		chapters = append(chapters, chapter)
	}
	for _, chapter := range []doc.Chapter{b.chapter(chapterPlan, b.briefPlan()), b.changes(), b.corrections()} {
		if len(chapter.Body) > 0 {
			chapters = append(chapters, chapter)
		}
	}
	return doc.Terminal{Brief: chapters, Diagnostics: b.furtherDiagnostics, More: b.Say("report.plan.further")}
}

func (b *builder) briefPlan() []doc.Element {
	var body []doc.Element
	actions, rest := head(b.issues.of(kindFault, kindUnscored), briefActions)
	for _, issue := range actions {
		entry, first := b.entry(issue), issue.findings[0]
		entry.Body = slices.Concat(
			prose("", join(" ", b.detail(first), b.place(first))),
			prose(b.Say("report.plan.fix"), b.textOr(issue.rule.Fix(), "")))
		body = append(body, entry)
	}
	return slices.Concat(body, b.more(rest), b.titles("report.plan.notices.title", kindNotice), b.titles("report.plan.accepted.title", kindAccepted))
}

func (b *builder) titles(headingKey string, kind issueKind) []doc.Element {
	var list doc.List
	shown, rest := head(b.issues.of(kind), briefActions)
	for _, issue := range shown {
		title := b.ruleTitle(issue.rule)
		if issue.count > 1 {
			title = join(" ", title, plain("("+b.number(issue.count)+")"))
		}
		list.Items = append(list.Items, title)
	}
	if len(list.Items) == 0 {
		return nil
	}
	return append([]doc.Element{b.heading(headingKey), list}, b.more(rest)...)
}
