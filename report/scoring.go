package report

import (
	"slices"
	"strconv"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

// scoring lets a client add up the score for themselves.
func (b *builder) scoring() doc.Chapter {
	if b.result.Score == nil {
		return b.chapter(chapterScoring, []doc.Element{b.paragraph("report.scoring.unseen")})
	}
	scoring := b.result.Scoring
	body := []doc.Element{b.paragraph("report.scoring.intro",
		msg.Arg("error", scoring.ErrorPoints), msg.Arg("warning", scoring.WarningPoints), msg.Arg("cap", scoring.Cap))}
	return b.chapter(chapterScoring, slices.Concat(body, b.deductions(), b.leftOut()))
}

func (b *builder) deductions() []doc.Element {
	deductions, rest := head(b.result.Scoring.Deductions, maxEntries)
	if len(deductions) == 0 {
		return []doc.Element{b.paragraph("report.scoring.none")}
	}
	table := doc.Table{Columns: []doc.Column{
		b.column("report.column.finding", 9), b.column("report.column.weight", 3),
		b.numericColumn("report.column.points", 2), b.numericColumn("report.column.once-fixed", 3),
	}}
	score := *b.result.Score
	for _, deduction := range deductions {
		score += deduction.Gain
		badge := b.issueBadge(&issue{severity: deduction.Severity, deduction: deduction})
		finding := doc.Cell{Text: b.ruleTitle(b.result.Rule(deduction.Rule))}
		if len(deduction.Also) > 0 {
			finding.Note = b.text(counted("report.scoring.also", len(deduction.Also)))
		}
		table.Rows = append(table.Rows, []doc.Cell{
			finding, {Text: plain(badge.Word), Tone: badge.Tone},
			{Text: plain("−" + b.number(deduction.Points))}, {Text: plain(strconv.Itoa(clampScore(score)))},
		})
	}
	return slices.Concat([]doc.Element{table}, b.more(rest), prose("", b.sum()))
}

// sum explains any gap between the deductions and the score.
func (b *builder) sum() doc.Text {
	total, score := 0, clampScore(*b.result.Score)
	for _, deduction := range b.result.Scoring.Deductions {
		total += deduction.Points
	}
	key := "report.scoring.sum"
	switch {
	case total > fullScore:
		key = "report.scoring.sum-floor"
	case fullScore-total > score:
		key = "report.scoring.sum-capped"
	}
	return b.key(key, msg.Arg("total", total), msg.Arg("score", score))
}

func (b *builder) leftOut() []doc.Element {
	var items []doc.Text
	leftOut, _ := head(b.result.Scoring.LeftOut, maxSections)
	for _, check := range leftOut {
		key := "report.scoring.left-out.unknown"
		if section := b.result.Section(check); section != nil && section.Status == checks.StatusNotApplicable {
			key = "report.scoring.left-out.not-applicable"
		}
		items = append(items, b.key(key, msg.Arg("check", b.checkTitle(check).String())))
	}
	if count := len(b.issues.of(kindUnscored)); count > 0 {
		items = append(items, b.text(counted("report.scoring.left-out.unscored", count)))
	}
	if count := len(b.issues.of(kindAccepted)); count > 0 {
		items = append(items, b.text(counted("report.scoring.left-out.accepted", count)))
	}
	if len(items) == 0 {
		return nil
	}
	return under(b.heading("report.scoring.left-out.title"), doc.List{Items: items})
}
