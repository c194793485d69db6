package reader

import (
	"strings"
	"time"
)

const (
	maxImages = 1000
	maxNews   = 1000
	newsLife  = 48 * time.Hour
)

// extensionState is what the extensions carry from one tag to the next.
type extensionState struct {
	// alternates and their codes are those of the entry under way.
	alternates []string
	codes      map[string]string
	validCodes map[string]bool
	newsCount  int
	staleNews  Fault
}

func (p *parser) checkExtensions(entry *node, url string) {
	var images, news int
	var firstLink *node
	linksValid := true
	clear(p.codes)
	for child := range p.entry.children(entry) {
		switch name := child.name.Local; {
		case child.space == spaceImage && name == "image":
			images++
			p.checkImage(child)
		case child.space == spaceVideo && name == "video":
			p.checkVideo(child, url)
		case child.space == spaceNews && name == "news":
			if news++; news > 1 {
				p.reportNode(RepeatedTag, child)
			}
			p.checkNews(child)
		case child.space == spaceXHTML && name == "link":
			if linksValid = p.checkAlternate(child) && linksValid; firstLink == nil {
				firstLink = child
			}
		case child.space == spaceImage || child.space == spaceVideo || child.space == spaceNews:
			p.reportUnknown(child.name, child.line)
		}
	}
	if images > maxImages {
		p.reportAt(entry, Fault{Problem: TooManyImages, Count: images})
	}
	if linksValid && url != "" && len(p.alternates) > 0 && !p.listsItself(url) {
		p.reportAt(firstLink, Fault{Problem: HreflangNoSelf})
	}
}

// require returns the parent's child of that name, and reports it if it is absent or empty.
func (p *parser) require(parent *node, name string, lacks Problem) *node {
	child := p.entry.child(parent, name)
	if child != nil && (child.text != "" || child.next > child.index+1) {
		return child
	}
	p.reportAt(parent, Fault{Problem: lacks, Tag: strings.TrimPrefix(parent.name.Space+":"+name, ":")})
	return nil
}

// checkMediaURL returns "" if the tag holds no usable URL.
func (p *parser) checkMediaURL(tag *node, invalid Problem) string {
	url, _ := p.urls.check(tag.text)
	if url == "" {
		p.reportNode(invalid, tag)
	}
	return url
}

func (p *parser) checkImage(image *node) {
	if loc := p.require(image, "loc", ImageLacks); loc != nil {
		p.checkMediaURL(loc, ImageValue)
	}
}

func (p *parser) checkNews(news *node) {
	p.newsCount++
	p.require(news, "title", NewsLacks)
	if publication := p.require(news, "publication", NewsLacks); publication != nil {
		p.require(publication, "name", NewsLacks)
		if language := p.require(publication, "language", NewsLacks); language != nil && !isNewsLanguage(language.text) {
			p.reportNode(NewsValue, language)
		}
	}
	published := p.require(news, "publication_date", NewsLacks)
	if published == nil {
		return
	}
	switch date, valid := p.checkDate(published); {
	case !valid:
	case len(published.text) < len(time.DateOnly):
		p.reportNode(NewsValue, published)
	case p.now.Sub(date) > newsLife+clockSlack:
		if p.staleNews.Count == 0 {
			p.staleNews = Fault{Problem: StaleNews, Line: published.line, Excerpt: published.excerpt()}
		}
		p.staleNews.Count++
	}
}
