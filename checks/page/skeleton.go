package page

import (
	"bytes"
	"io"
	"slices"

	"golang.org/x/net/html"
)

const maxElementsPerTag = 5000

var (
	// readTags are the elements that a Page is read from.
	readTags = []string{"a", "link", "meta", "base", "script", "ins", "amp-ad", "amp-auto-ads"}
	// headTags may come before the body; any other element starts it.
	headTags = []string{"html", "head", "link", "meta", "base", "script", "title", "style", "noscript", "template"}
	// rawTextTags hold text that may look like markup, and is none.
	rawTextTags = []string{"noscript", "style", "title", "textarea", "iframe", "xmp", "noembed", "noframes", "plaintext"}
)

// skeleton strips a page to the elements that we read, side by side. The tree
// of a whole page can take hundreds of times the memory of its text.
func skeleton(page io.Reader) io.Reader {
	s := stripper{tokens: html.NewTokenizer(page), kept: map[string]int{}}
	for {
		switch s.tokens.Next() {
		case html.ErrorToken:
			return &s.out
		case html.StartTagToken, html.SelfClosingTagToken:
			s.startTag()
		case html.EndTagToken:
			s.inRawText = false
			if name, _ := s.tokens.TagName(); string(name) == s.open {
				s.closeOpen()
			}
		case html.TextToken:
			if s.open != "" && !s.inRawText {
				s.out.Write(s.tokens.Raw())
			}
		}
	}
}

type stripper struct {
	tokens *html.Tokenizer
	out    bytes.Buffer
	kept   map[string]int
	inBody bool
	// open is the link or script whose text is being kept.
	open      string
	inRawText bool
}

func (s *stripper) startTag() {
	raw := bytes.Clone(s.tokens.Raw())
	nameBytes, _ := s.tokens.TagName()
	name := string(nameBytes)
	if !s.inBody && !slices.Contains(headTags, name) {
		s.inBody = true
		s.out.WriteString("<body>")
	}
	s.inRawText = slices.Contains(rawTextTags, name)
	if !slices.Contains(readTags, name) {
		return
	}
	s.closeOpen()
	if s.kept[name]++; s.kept[name] > maxElementsPerTag {
		return
	}
	s.out.Write(raw)
	if s.open = name; name != "a" && name != "script" {
		s.closeOpen()
	}
}

func (s *stripper) closeOpen() {
	if s.open != "" {
		s.out.WriteString("</" + s.open + ">")
		s.open = ""
	}
}
