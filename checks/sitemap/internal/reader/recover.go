package reader

import (
	"encoding/xml"
	"errors"
	"strings"
)

// recoverFrom reports a syntax error, and moves on to the next tag. The
// decoder's line count is behind the file's by lineOffset.
func (p *parser) recoverFrom(err error, lineOffset int) error {
	if p.syntaxErrors++; p.syntaxErrors > maxSyntaxErrors {
		return errLimit
	}
	p.Elements += 2 // Starting again is work too.
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	if !isSyntax { // An XML version other than 1.0, which other parsers accept.
		p.instruction("xml")
		p.restart()
		return nil
	}
	fault := Fault{Problem: syntaxProblem(syntax.Msg), Line: syntax.Line + lineOffset}
	switch {
	case len(p.open) == 0 && fault.Problem != InvalidBytes && !p.atRootTag():
		p.reportOutside(fault.Line, p.source.excerpt())
	case !p.recovering:
		p.breakOff(fault)
	}
	if strings.Contains(syntax.Msg, "comments") { // Entries inside a comment are not listed.
		p.source.skipPast("-->")
	}
	p.source.seekTag()
	p.restart()
	return nil
}

func (p *parser) atRootTag() bool {
	excerpt := p.source.excerpt()
	return strings.Contains(excerpt, "xmlns") || strings.Contains(excerpt, "<urlset") || strings.Contains(excerpt, "<sitemapindex")
}

// syntaxProblem goes by the message, since encoding/xml gives no codes.
func syntaxProblem(message string) Problem {
	switch {
	case strings.Contains(message, "character entity"):
		return BareAmpersand
	case strings.Contains(message, "invalid UTF-8"):
		return InvalidBytes
	}
	return BadSyntax
}

// breakOff gives up the entry under way, and skips to the next.
func (p *parser) breakOff(fault Fault) {
	if loc := p.entry.closedChild("loc"); loc != nil {
		p.page = loc.text
	}
	p.reportHere(fault)
	if !p.salvageEntry() {
		p.Partial = true
	}
	p.popTo(p.entryDepth)
	p.recovering = true
}

// salvageEntry counts an entry that broke off, and reports whether its URL had been read whole.
func (p *parser) salvageEntry() bool {
	if p.entry.depth() == 0 {
		return false
	}
	defer p.leaveEntry()
	p.Entries++
	name := "loc"
	if p.Kind.IsFeed() {
		name = "link"
	}
	loc := p.entry.closedChild(name)
	if loc == nil || loc.text == "" {
		return false
	}
	if url := p.entryURL(loc); url != "" {
		p.visit(Entry{URL: url, Line: loc.line})
	}
	return true
}

// resumesAt ends the recovery if the element is an entry.
func (p *parser) resumesAt(name xml.Name) bool {
	p.recovering = name.Local != p.entryName || name.Space != "" && name.Space != p.rootPrefix
	return !p.recovering
}

// endOutOfTurn handles an end tag that does not close the innermost element.
func (p *parser) endOutOfTurn(name xml.Name) {
	if !p.recovering {
		fault := Fault{Problem: StrayEndTag, Value: "</" + qualified(name) + ">"}
		if p.entry.depth() > 0 || name == p.open[0].name {
			fault.Problem, fault.Tag = TagMismatch, qualified(p.open[len(p.open)-1].name)
		}
		p.breakOff(fault)
	}
	if name == p.open[0].name {
		p.popTo(0)
		p.recovering = false
	}
}

// closeUnclosedEntry ends an entry at the start of the next.
func (p *parser) closeUnclosedEntry() {
	tag := qualified(p.open[len(p.open)-1].name)
	p.unclosedEntry = Fault{Problem: TagMismatch, Tag: tag, Value: "<" + tag + ">"}
	p.reportHere(p.unclosedEntry)
	p.entry.end()
	p.finishEntry()
	p.popTo(len(p.open) - 1)
}
