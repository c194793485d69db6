package reader

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
)

// prolog is what has been read so far, none of which may come before the XML declaration.
type prolog struct{ space, markup bool }

// dialect describes one of the XML formats.
type dialect struct {
	kind        Kind
	root, entry string
	entryDepth  int
}

var dialects = [...]dialect{{URLSet, "urlset", "url", 1}, {Index, "sitemapindex", "sitemap", 1}, {RSS, "rss", "item", 2}, {Atom, "feed", "entry", 1}}

// startOutside handles an element outside the root. It reports whether the
// element is an entry, which is then read as if it were inside.
func (p *parser) startOutside(tag xml.StartElement) (isEntry bool) {
	p.recovering = false
	for _, dialect := range dialects {
		switch {
		case p.Kind != None && p.Kind != dialect.kind:
		case tag.Name.Local == dialect.root:
			p.startRoot(tag, dialect)
			return false
		case tag.Name.Local == dialect.entry && !dialect.kind.IsFeed():
			p.assumeRoot(tag.Name.Space, dialect)
			return true
		}
	}
	p.reportOutside(p.line, p.source.excerpt())
	return false
}

func (p *parser) startRoot(tag xml.StartElement, dialect dialect) {
	if p.Kind != None {
		p.reportOutside(p.line, p.source.excerpt())
	}
	p.Kind, p.entryName, p.entryDepth, p.rootless = dialect.kind, dialect.entry, dialect.entryDepth, false
	p.push(tag)
	b := p.lookUp(tag.Name.Space)
	p.rootURI, p.rootPrefix = b.uri, tag.Name.Space
	p.ForNews = slices.ContainsFunc(p.bindings, func(b binding) bool { return b.space == spaceNews })
	switch {
	case p.Kind == Atom && b.uri != atomNamespace && b.uri != oldAtomNamespace:
		p.reportNamespace(tag.Name, b, atomNamespace)
	case !p.Kind.IsFeed() && b.uri != sitemapNamespace:
		p.reportNamespace(tag.Name, b, sitemapNamespace)
	}
}

func (p *parser) assumeRoot(prefix string, dialect dialect) {
	if p.Kind == None {
		p.reportHere(Fault{Problem: NoRoot, Tag: dialect.root})
		p.Partial = true
	} else {
		p.reportOutside(p.line, p.source.excerpt())
	}
	p.Kind, p.entryName, p.entryDepth, p.rootless = dialect.kind, dialect.entry, dialect.entryDepth, true
	p.rootURI, p.rootPrefix = "", prefix
	p.push(xml.StartElement{Name: xml.Name{Space: prefix, Local: dialect.root}})
}

// reportOutside reports the first thing that stands before the root, and the first after it.
func (p *parser) reportOutside(line int, excerpt string) {
	problem := ContentAfter
	if p.Kind == None {
		problem = ContentBefore
	}
	if !p.faults.has(problem) {
		p.report(Fault{Problem: problem, Line: line, Excerpt: excerpt})
	}
}

// finish ends the file, for the reason that err gives.
func (p *parser) finish(err error) error {
	ended := errors.Is(err, io.EOF)
	switch {
	case ended && p.Kind == None:
		p.faults = faultLog{}
		p.report(Fault{Problem: UnknownFormat})
	case ended && (p.entry.depth() > 0 || len(p.open) > 0 && !p.rootless):
		p.reportHere(Fault{Problem: CutOff})
		p.Partial = true
	}
	p.salvageEntry()
	if p.newsCount > maxNews {
		p.report(Fault{Problem: TooMuchNews, Count: p.newsCount})
	}
	if p.staleNews.Count > 0 {
		p.report(p.staleNews)
	}
	if ended {
		return nil
	}
	return err
}
