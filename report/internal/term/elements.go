package term

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/audit/audit/report/internal/doc"
)

const scoreBarWidth = 20

// elements prints a body. If it is spaced, a blank line parts its elements, but for a heading or a note and what they belong to.
func (s *screen) elements(indent line, body []doc.Element, spaced bool) {
	afterHeading := false
	for _, element := range body {
		paragraph, _ := element.(doc.Paragraph)
		s.gap = s.gap || spaced && !afterHeading && !paragraph.Small
		s.element(indent, element)
		_, afterHeading = element.(doc.Heading)
	}
}

func (s *screen) element(indent line, element doc.Element) {
	switch e := element.(type) {
	case doc.Heading:
		s.wrapped(indent, indent, fromText(e.Text, bold))
	case doc.Paragraph:
		s.paragraph(indent, e)
	case doc.Callout:
		s.hanging(indent, mark(e.Tone), fromText(e.Text, ""))
	case doc.List:
		for _, item := range e.Items {
			s.hanging(indent, styled("• ", dim), fromText(item, ""))
		}
	case doc.Standing:
		s.standing(indent, e)
	case doc.Statuses:
		for _, row := range e.Rows {
			s.wrapped(indent, indent, fromText(row.Title, bold).and(badge("  ", row.Badge)))
			s.hanging(indent, spaces(2), fromText(row.Text, ""))
		}
	case doc.Figures:
		for _, figure := range e.Items {
			s.wrapped(indent, indent, styled(figure.Label+": ", "").and(styled(figure.Value, bold)))
		}
	case doc.Entry:
		s.entry(indent, e)
	case doc.Table:
		s.table(indent, e)
	case doc.Code:
		s.code(indent, e)
	case doc.Steps:
		s.steps(indent, e)
	case doc.Tree:
		for _, node := range e.Nodes {
			s.node(indent, indent, node)
		}
	}
}

// hanging prints text after a lead, and lines up its further lines with its first.
func (s *screen) hanging(indent, lead, text line) {
	s.wrapped(indent.and(lead), indent.and(spaces(lead.width())), text)
}

func (s *screen) paragraph(indent line, paragraph doc.Paragraph) {
	text := fromText(paragraph.Text, "")
	if paragraph.Small {
		text = fromText(paragraph.Text, dim)
	}
	if paragraph.Label != "" {
		text = styled(paragraph.Label+": ", bold).and(text)
	}
	s.wrapped(indent, indent, text)
}

func (s *screen) standing(indent line, standing doc.Standing) {
	score := standing.Score
	filled := score.Percent * scoreBarWidth / 100
	bar := styled(strings.Repeat("█", filled), toneStyle(score.Tone)).and(styled(strings.Repeat("░", scoreBarWidth-filled), dim))
	if score.Scale != "" {
		bar = bar.and(styled("  "+score.Figure, bold), styled(" / 100", dim))
	}
	s.wrapped(indent, indent, bar.and(badge("  ", doc.Badge{Tone: score.Tone, Word: score.Caption})))
	s.gap = true
	s.wrapped(indent, indent, fromText(standing.Verdict, bold))
	s.wrapped(indent, indent, fromText(standing.Note, ""))
}

func (s *screen) entry(indent line, entry doc.Entry) {
	lead := spaces(4)
	if entry.Number > 0 {
		lead = styled(fmt.Sprintf("%2d. ", entry.Number), bold)
	}
	s.hanging(indent, lead, fromText(entry.Title, bold))
	indent = indent.and(spaces(lead.width()))
	facts := []line{badge("", entry.Badge)}
	for _, fact := range entry.Facts {
		facts = append(facts, styled(fact.Label+": "+fact.Value, dim))
	}
	s.fields(indent, facts)
	s.elements(indent, entry.Body, false)
}

func (s *screen) code(indent line, code doc.Code) {
	s.wrapped(indent, indent, fromText(code.Caption, dim))
	digits := 0
	for _, each := range code.Lines {
		if each.Number > 0 {
			digits = max(digits, len(strconv.Itoa(each.Number)))
		}
	}
	for _, each := range code.Lines {
		number := ""
		if each.Number > 0 {
			number = strconv.Itoa(each.Number)
		}
		sign, style := lineSign(each.Kind)
		margin := styled(sign, style).and(styled(fmt.Sprintf("%*s │ ", digits+1, number), dim))
		if each.Text == "" {
			s.print(indent.and(margin))
		}
		s.wrapped(indent.and(margin), indent.and(spaces(digits+3), styled("│ ", dim)), styled(each.Text, style))
	}
	s.wrapped(indent, indent, fromText(code.Note, dim))
}

func lineSign(kind doc.LineKind) (string, style) {
	switch kind {
	case doc.Marked:
		return ">", yellow
	case doc.Added:
		return "+", green
	case doc.Removed:
		return "-", red
	case doc.Gap:
		return "…", dim
	}
	return " ", ""
}

func (s *screen) steps(indent line, steps doc.Steps) {
	for i, step := range steps.Items {
		rail := indent.and(styled("│ ", dim))
		if i == len(steps.Items)-1 {
			rail = indent.and(spaces(2))
		}
		title := fromText(step.Title, "")
		if step.Badge.Word != "" {
			title = title.and(styled(": ", ""), styled(step.Badge.Word, toneStyle(step.Badge.Tone)))
		}
		s.wrapped(indent.and(mark(step.Badge.Tone)), rail, title)
		s.wrapped(rail, rail, fromText(step.Text, dim))
		for _, detail := range step.Details {
			s.hanging(rail, styled("• ", dim), fromText(detail, dim))
		}
	}
}

// node prints its first line after first, and all below it after rest.
func (s *screen) node(first, rest line, node doc.Node) {
	below := rest.and(spaces(2))
	if len(node.Children) > 0 {
		below = rest.and(styled("│ ", dim))
	}
	text, note := fromText(node.Text, ""), fromText(node.Note, dim)
	if first = first.and(mark(node.Tone)); first.width()+text.width()+2+note.width() <= s.width {
		text, note = text.and(spaces(2), note), nil
	}
	s.wrapped(first, below, text)
	s.wrapped(below, below, note)
	for i, child := range node.Children {
		if i < len(node.Children)-1 {
			s.node(rest.and(styled("├─ ", dim)), rest.and(styled("│  ", dim)), child)
		} else {
			s.node(rest.and(styled("└─ ", dim)), rest.and(spaces(3)), child)
		}
	}
}
