package report

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report/internal/doc"
)

const (
	maxExampleEvidence = 3
	maxExcerptFiles    = 2
)

// examples are the findings that the plan shows.
func (i *issue) examples() []checks.Finding {
	limit := compactExamples
	if i.inFull() {
		limit = fullExamples
	}
	examples, _ := head(i.findings, limit)
	return examples
}

// sightings say what was seen in each example, and where unless an excerpt shows that.
func (b *builder) sightings(issue *issue) []doc.Element {
	var items []doc.Text
	quoted := quotedFiles(issue)
	for _, finding := range issue.examples() {
		item, at := b.detail(finding), firstEvidence(finding)
		if at.Excerpt == "" || !slices.ContainsFunc(quoted, func(file []checks.Evidence) bool { return file[0].URL == at.URL }) {
			item = join(" ", item, b.place(finding))
		}
		if len(item) > 0 && !slices.ContainsFunc(items, func(other doc.Text) bool { return slices.Equal(item, other) }) {
			items = append(items, item)
		}
	}
	if rest := issue.count - len(issue.examples()); rest > 0 {
		items = append(items, b.text(counted("report.more", rest)))
	}
	switch len(items) {
	case 0:
		return nil
	case 1:
		return prose("", items[0])
	}
	return []doc.Element{doc.List{Items: items}}
}

func (b *builder) detail(finding checks.Finding) doc.Text {
	return b.textOr(finding.Detail(), finding.Subject)
}

// place links to the evidence, in brackets, unless the finding's detail has said it all.
func (b *builder) place(finding checks.Finding) doc.Text {
	at := firstEvidence(finding)
	place := address(at.URL)
	switch {
	case at.URL == "", at.Line <= 0 && strings.Contains(b.String(finding.Detail()), at.URL):
		return nil
	case at.Line > 0:
		place = linked(b.key("report.plan.place", msg.Arg("file", fileName(at.URL)), msg.Arg("line", at.Line)), webLink(at.URL))
	}
	return join("", plain("("), place, plain(")"))
}

func fileName(rawURL string) string {
	withoutQuery, _, _ := strings.Cut(rawURL, "?")
	return path.Base(withoutQuery)
}

// quotedFiles holds, by file, the evidence that the plan shows as excerpts.
func quotedFiles(issue *issue) [][]checks.Evidence {
	if !issue.inFull() {
		return nil
	}
	var quoted []checks.Evidence
	for _, finding := range issue.examples() {
		first, _ := head(finding.Evidence, maxExampleEvidence)
		for _, at := range first {
			if at.Excerpt != "" && !slices.Contains(quoted, at) {
				quoted = append(quoted, at)
			}
		}
	}
	files, _ := head(groupBy(quoted, func(at checks.Evidence) string { return at.URL }), maxExcerptFiles)
	return files
}

func (b *builder) excerpts(issue *issue) []doc.Element {
	var excerpts []doc.Element
	for _, file := range quotedFiles(issue) {
		var lines []checks.Line
		for _, at := range file {
			lines = append(lines, checks.Line{Number: at.Line, Text: at.Excerpt, Marked: true})
		}
		if len(lines) == 1 {
			lines = append(lines, neighbours(issue.section, file[0])...)
		}
		slices.SortStableFunc(lines, func(a, b checks.Line) int { return cmp.Compare(a.Number, b.Number) })
		excerpts = append(excerpts, b.code(checks.Code{URL: file[0].URL, Lines: slices.Compact(lines)})...)
	}
	return excerpts
}

// neighbours finds the lines around the evidence, if the section shows its file.
func neighbours(section *checks.Section, at checks.Evidence) []checks.Line {
	for _, block := range section.Blocks {
		if block.Code == nil || block.Code.URL != at.URL || at.Line <= 0 {
			continue
		}
		var lines []checks.Line
		for _, line := range block.Code.Lines {
			if line.Number > 0 && (line.Number == at.Line-1 || line.Number == at.Line+1) && strings.TrimSpace(line.Text) != "" {
				lines = append(lines, checks.Line{Number: line.Number, Text: line.Text})
			}
		}
		return lines
	}
	return nil
}
