package reader

import (
	"encoding/xml"
	"slices"
	"strings"
)

const (
	sitemapNamespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
	// oldNamespace is Google's own, from before the protocol.
	oldNamespace = "http://www.google.com/schemas/sitemap/0.84"
	maxBindings  = 200
)

// space is the vocabulary that an element belongs to.
type space uint8

const (
	spaceOther space = iota
	spaceCore        // the sitemap protocol's, or the root element's
	spaceImage
	spaceVideo
	spaceNews
	spaceXHTML
)

// extensions lists Google's, with the prefix that each usually has and the part
// of its URI that survives a misspelling.
var extensions = [...]struct {
	space             space
	prefix, mark, uri string
}{
	{spaceImage, "image", "sitemap-image", "http://www.google.com/schemas/sitemap-image/1.1"},
	{spaceVideo, "video", "sitemap-video", "http://www.google.com/schemas/sitemap-video/1.1"},
	{spaceNews, "news", "sitemap-news", "http://www.google.com/schemas/sitemap-news/0.9"},
	{spaceXHTML, "xhtml", "1999/xhtml", "http://www.w3.org/1999/xhtml"},
}

// binding is one namespace declaration.
type binding struct {
	prefix, uri string
	space       space
	line        int
	// want is the URI that was meant, if this is a near miss.
	want string
}

func newBinding(prefix, uri string, line int) binding {
	b := binding{prefix: prefix, uri: uri, line: line}
	if uri == sitemapNamespace {
		b.space = spaceCore
		return b
	}
	for _, extension := range extensions {
		if uri == extension.uri {
			b.space, b.want = extension.space, ""
			break
		}
		if prefix == extension.prefix || strings.Contains(uri, extension.mark) {
			b.space, b.want = extension.space, extension.uri
		}
	}
	return b
}

// declare takes in an element's namespace declarations, and checks its other attributes.
func (p *parser) declare(attributes []xml.Attr) {
	for i, attribute := range attributes {
		switch name := attribute.Name; {
		case name.Space == "xmlns":
			p.bindings = append(p.bindings, newBinding(name.Local, attribute.Value, p.line))
		case name.Space == "" && name.Local == "xmlns":
			p.bindings = append(p.bindings, newBinding("", attribute.Value, p.line))
		}
		for _, earlier := range attributes[:i] {
			if earlier.Name == attribute.Name {
				p.reportHere(Fault{Problem: RepeatedAttribute, Tag: qualified(attribute.Name)})
				break
			}
		}
	}
	for _, attribute := range attributes {
		if prefix := attribute.Name.Space; prefix != "" && prefix != "xmlns" {
			p.lookUp(prefix)
		}
	}
}

func (p *parser) lookUp(prefix string) binding {
	for i := range slices.Backward(p.bindings) {
		if p.bindings[i].prefix == prefix {
			return p.bindings[i]
		}
	}
	if prefix != "" && prefix != "xml" && !p.rootless && p.firstTime(UndeclaredPrefix, prefix) {
		p.reportHere(Fault{Problem: UndeclaredPrefix, Value: prefix})
	}
	// The usual prefixes still say what was meant.
	return binding{prefix: prefix, space: newBinding(prefix, "", 0).space, line: p.line}
}

// resolve returns an element's vocabulary. A wrong namespace is a fault only once it is used.
func (p *parser) resolve(name xml.Name) space {
	b := p.lookUp(name.Space)
	switch {
	case b.space == spaceCore:
	case b.uri == p.rootURI && (b.uri != "" || name.Space == p.rootPrefix):
		return spaceCore
	case p.Kind.IsFeed():
		return spaceOther
	case b.uri == "" && name.Space == "":
		p.reportNamespace(name, b, sitemapNamespace)
		return spaceCore
	case b.want != "":
		p.reportNamespace(name, b, b.want)
	}
	return b.space
}

func (p *parser) reportNamespace(name xml.Name, b binding, want string) {
	if !p.firstTime(WrongNamespace, b.uri) {
		return
	}
	attribute := strings.TrimSuffix("xmlns:"+b.prefix, ":")
	fault := Fault{Problem: WrongNamespace, Line: b.line, Tag: qualified(name), Value: b.uri, Want: want, Excerpt: attribute + `="` + b.uri + `"`}
	switch b.uri {
	case "":
		fault.Problem, fault.Line, fault.Excerpt = NoNamespace, p.line, "<"+fault.Tag+">"
	case oldNamespace:
		fault.Problem = OldNamespace
	}
	p.report(fault)
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}
