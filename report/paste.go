package report

import (
	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

const (
	maxPasteLines     = 30
	maxPasteLineRunes = 400
)

// paste gathers the text that mends the issue's findings. A line is shown whole or not at all.
func (b *builder) paste(issue *issue) []doc.Element {
	code, leftOut := doc.Code{Caption: b.key("report.plan.paste")}, 0
	for _, same := range groupBy(issue.findings, func(f checks.Finding) string { return f.Paste }) {
		if same[0].Paste == "" {
			continue
		}
		lines := splitLines(same[0].Paste)
		if len(code.Lines) > 0 && len(code.Lines)+len(lines) > maxPasteLines {
			leftOut += len(lines)
			continue
		}
		for _, line := range lines {
			if len(code.Lines) >= maxCodeLines || msg.Clip(line, maxPasteLineRunes) != line {
				leftOut++
			} else {
				code.Lines = append(code.Lines, doc.Line{Text: msg.Visible(line)})
			}
		}
	}
	if len(code.Lines) == 0 {
		return nil
	}
	if leftOut > 0 {
		code.Note = b.text(counted("report.plan.paste-rest", leftOut))
	}
	return []doc.Element{code}
}
