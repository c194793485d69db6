package sitemap

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/page"
)

const (
	usualPath = "/sitemap.xml"
	maxLinks  = 5
)

// Where content management systems and site generators put their sitemaps and feeds.
var (
	knownPaths = []string{
		usualPath, "/sitemap_index.xml", "/wp-sitemap.xml", "/sitemap-index.xml", "/sitemap/sitemap-index.xml", "/sitemap-pages.xml",
		"/1_index_sitemap.xml", "/media/sitemap.xml", "/pub/sitemap.xml", "/sitemap/sitemap.xml", "/sitemapindex.xml", "/sitemap.php",
		"/sitemap.xml.gz", "/sitemap_index.xml.gz", "/sitemap.txt", "/sitemap-news.xml", "/news-sitemap.xml", "/sitemap_news.xml",
	}
	feedPaths = []string{"/rss", "/feed", "/rss.xml", "/feed.xml", "/atom.xml", "/index.xml"}
)

// discover finds and reads the sitemaps: those in robots.txt, then those that the
// home page links to and those at known places, and if there are none, feeds.
func (s *survey) discover(ctx context.Context) error {
	if err := s.crawl(ctx, s.declared()); err != nil {
		return err
	}
	links, err := s.homeLinks()
	if err != nil {
		return err
	}
	paths := knownPaths
	// A server that answers nothing is not asked twenty times more.
	silent := s.robots.Chain.Last().Unseen() && s.pass.Home.Chain.Last().Unseen()
	if s.foundAny() || silent {
		paths = []string{usualPath}
	}
	if err := s.crawl(ctx, slices.Concat(s.linked(links, isSitemapLink), s.guesses(paths))); err != nil {
		return err
	}
	if !s.foundAny() && !silent {
		err = s.crawl(ctx, slices.Concat(s.linked(links, isFeedLink), s.guesses(feedPaths)))
	}
	s.adopt()
	return err
}

func (s *survey) foundAny() bool { return slices.ContainsFunc(s.files, (*file).isSitemap) }

// declared also takes a relative address, which is a fault of robots.txt and not of the sitemap.
func (s *survey) declared() []*file {
	var files []*file
	base, _ := url.Parse(s.robots.URL) // It has been requested.
	for _, line := range s.robots.File.Sitemaps() {
		address := line.Value
		if strings.HasPrefix(address, s.pass.Site.Host+"/") || strings.HasPrefix(address, "www.") {
			address = "//" + address
		}
		if relative, err := url.Parse(address); err == nil && !relative.IsAbs() {
			address = base.ResolveReference(relative).String()
		}
		namedAt := checks.Cite(s.robots.Chain.Last()).AtLine(line.Number, line.Text)
		if f, isNew := s.admit(&file{requested: address, foundBy: byRobots, namedAt: namedAt}); isNew {
			files = append(files, f)
		}
	}
	return files
}

func (s *survey) guesses(paths []string) []*file {
	var files []*file
	for _, path := range paths {
		if address := s.pass.Home.Origin + path; s.asked[address] == nil {
			files = append(files, &file{requested: address, foundBy: byGuess})
		}
	}
	return files
}

func (s *survey) homeLinks() ([]page.Link, error) {
	response := s.pass.Home.Chain.Last()
	if !response.OK() || s.pass.Home.Elsewhere != "" {
		return nil, nil
	}
	home, err := page.Read(response)
	if err != nil {
		return nil, err
	}
	return home.Links, nil
}

func (s *survey) linked(links []page.Link, wanted func(page.Link) bool) []*file {
	var files []*file
	for _, link := range links {
		repeat := s.asked[link.URL] != nil || slices.ContainsFunc(files, func(f *file) bool { return f.requested == link.URL })
		if len(files) < maxLinks && !repeat && wanted(link) && (slices.Contains(link.Rel, "sitemap") || s.isOwn(link.URL)) {
			files = append(files, &file{requested: link.URL, foundBy: byLink, namedAt: checks.Cite(s.pass.Home.Chain.Last())})
		}
	}
	return files
}

// isSitemapLink is generous, since what a link leads to is judged by its content.
func isSitemapLink(link page.Link) bool {
	address := strings.ToLower(link.URL)
	_, path, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
	if slices.Contains(link.Rel, "sitemap") {
		return true
	}
	named := strings.Contains(path, "sitemap") || strings.Contains(strings.ReplaceAll(strings.ToLower(link.Text), " ", ""), "sitemap")
	return link.Anchor && named && !strings.HasSuffix(path, ".html") && !strings.HasSuffix(path, ".htm") && path != ""
}

func isFeedLink(link page.Link) bool {
	return slices.Contains(link.Rel, "alternate") && (link.Type == "application/rss+xml" || link.Type == "application/atom+xml") &&
		!strings.Contains(link.URL, "/comments/")
}

// isOwn reports whether the URL is inside the site's root domain.
func (s *survey) isOwn(address string) bool {
	target, err := fetch.ParseURL(address)
	return err == nil && checks.RootDomain(target.Hostname()) == s.pass.Site.Root()
}

// adopt puts a file that was guessed or linked under an index that turns out to name it.
func (s *survey) adopt() {
	for _, index := range s.files {
		for _, entry := range index.named {
			if f := entry.target.resolved(); f.tentative() && !slices.Contains(index.lineage(), f) {
				f.foundBy, f.parent = byIndex, index
			}
		}
	}
}
