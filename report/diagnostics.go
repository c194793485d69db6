package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

// fileDiagnostics lists a local file's findings from its top down, with each rule's fix once.
func (b *builder) fileDiagnostics(yield func(doc.Diagnostic) bool) {
	var findings []checks.Finding
	for _, section := range b.result.Sections {
		findings = append(findings, section.Findings...)
	}
	slices.SortStableFunc(findings, func(x, y checks.Finding) int { return cmp.Compare(firstEvidence(x).Line, firstEvidence(y).Line) })
	advised := map[string]bool{}
	for _, finding := range findings {
		diagnostic := b.diagnostic(b.result.Site, finding)
		if !advised[finding.Rule] {
			diagnostic.Body = append(diagnostic.Body, prose(b.Say("report.plan.fix"), b.textOr(b.result.Rule(finding.Rule).Fix(), ""))...)
			advised[finding.Rule] = true
		}
		diagnostic.Body = append(diagnostic.Body, b.paste(&issue{findings: []checks.Finding{finding}})...)
		if !yield(diagnostic) {
			return
		}
	}
}

// furtherDiagnostics lists the findings that the plan only counts.
func (b *builder) furtherDiagnostics(yield func(doc.Diagnostic) bool) {
	for _, issue := range b.issues {
		for _, finding := range issue.findings[len(issue.examples()):] {
			if !yield(b.diagnostic(cmp.Or(firstEvidence(finding).URL, b.result.Site), finding)) {
				return
			}
		}
	}
}

func (b *builder) diagnostic(file string, finding checks.Finding) doc.Diagnostic {
	at := firstEvidence(finding)
	diagnostic := doc.Diagnostic{
		Place: msg.Visible(file), Badge: b.severityBadge(finding.Severity), Rule: plain(finding.Rule).String(), Message: b.detail(finding),
	}
	if finding.Accepted {
		diagnostic.Badge = b.issueBadge(&issue{kind: kindAccepted})
	}
	if at.Line > 0 {
		diagnostic.Place += ":" + strconv.Itoa(at.Line)
	}
	if at.Excerpt != "" {
		diagnostic.Body = b.code(checks.Code{Lines: []checks.Line{{Number: at.Line, Text: at.Excerpt}}})
	}
	return diagnostic
}

// fileTotals end the list of a local file's findings.
func (b *builder) fileTotals() []doc.Element {
	var body []doc.Element
	counts := map[checks.Severity]int{}
	for _, section := range b.result.Sections {
		for _, finding := range section.Findings {
			if !finding.Accepted {
				counts[finding.Severity]++
			}
		}
		for _, rule := range slices.Sorted(maps.Keys(section.Omitted)) {
			body = append(body, doc.Paragraph{Label: plain(rule).String(), Text: b.text(counted("report.plan.omitted", section.Omitted[rule]))})
		}
		totals := join(", ", b.text(counted("report.file.errors", counts[checks.Error])),
			b.text(counted("report.file.warnings", counts[checks.Warning])), b.text(counted("report.file.notices", counts[checks.Notice])))
		badge := b.statusBadge(section.Status)
		body = append(body, doc.Callout{Tone: badge.Tone, Text: join(": ", strong(plain(b.result.Site)), totals)})
		body = append(body, prose("", b.text(section.Summary))...)
		clear(counts)
	}
	return body
}
