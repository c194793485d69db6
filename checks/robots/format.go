package robots

import (
	"cmp"
	"strings"

	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// reportFormat judges the file as a whole. It reports false for what is no
// robots.txt at all, whose lines are not worth a finding each.
func (e *exam) reportFormat() bool {
	if e.file.IsStandIn() {
		e.pass.Report(ruleNotAFile.On(fileSubject).At(e.askedAndAnswered()...))
		return false
	}
	if format := foreignFormat(e.file); format != "" {
		e.pass.Report(ruleEncoding.On(fileSubject, msg.Arg("format", msg.New("robots.encoding."+format))).At(e.whole.AtLine(1, "")))
		return false
	}
	e.reportByteOrderMark()
	e.reportLostLines()
	return true
}

// foreignFormat names what the file is, if it is not plain text that crawlers can read.
func foreignFormat(file *robotstxt.File) string {
	first := file.Text(1)
	switch {
	case strings.HasPrefix(first, `{\rtf`):
		return "rtf"
	case len(file.Groups) > 0:
		return ""
	case strings.HasPrefix(first, "\xFF\xFE"), strings.HasPrefix(first, "\xFE\xFF"),
		len(first) > 3 && strings.Count(first, "\x00") >= len(first)/2:
		return "utf-16"
	case strings.HasPrefix(first, "\x1F\x8B"), strings.HasPrefix(first, "PK\x03\x04"), strings.Contains(first, "\x00"):
		return "binary"
	}
	return ""
}

// reportByteOrderMark speaks up only if the mark stands before a record, which a strict parser then loses.
func (e *exam) reportByteOrderMark() {
	for first := range e.file.Lines() {
		if first.Offset > 0 && first.Kind != robotstxt.KindBlank {
			e.pass.Report(ruleByteOrderMark.On(fileSubject).At(e.at(1)))
		}
		return
	}
}

func (e *exam) reportLostLines() {
	var firstLine, firstRecord, records int
	for line := range e.file.Lines() {
		if !line.Lost {
			continue
		}
		firstLine = cmp.Or(firstLine, line.Number)
		if line.Kind.Key() != "" {
			firstRecord, records = cmp.Or(firstRecord, line.Number), records+1
		}
	}
	switch {
	case records > 0:
		loss := msg.New("robots.too-large.lost", lineArg("line", firstLine), msg.Arg("count", records))
		e.pass.Report(ruleTooLarge.On(fileSubject, msg.Arg("loss", loss)).At(e.at(firstRecord)))
	case firstLine > 0:
		loss := msg.New("robots.too-large.nothing", lineArg("line", firstLine))
		e.pass.Report(ruleTooLarge.On(fileSubject, msg.Arg("loss", loss)).At(e.at(firstLine)))
	}
}
