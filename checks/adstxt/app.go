package adstxt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/audit/audit/checks"
)

// appTargets returns where crawlers look for a developer URL's app-ads.txt, in order.
func appTargets(developerURL string) ([]target, error) {
	site, err := checks.ParseSite(developerURL)
	if err != nil {
		return nil, err
	}
	if slices.Contains([]string{"play.google.com", "apps.apple.com", "itunes.apple.com"}, site.Host) {
		return nil, errors.New("that is the store listing; give the developer's website that the listing links to")
	}
	root := target{checks.Site{Host: site.Root(), Port: site.Port}, appAdsPath, bothSchemes()}
	if site.Port != "" {
		root.schemes = []string{"https"}
		if strings.Contains(strings.ToLower(developerURL), "http://") {
			root.schemes = []string{"http"}
		}
	}
	// Only the label just before the root domain is kept.
	labels, isSubdomain := strings.CutSuffix(site.Host, "."+root.site.Host)
	if label := labels[strings.LastIndex(labels, ".")+1:]; isSubdomain && label != "www" && label != "m" {
		return []target{root.on(label + "." + root.site.Host), root}, nil
	}
	return []target{root}, nil
}

func (a *audit) visitAppHosts(ctx context.Context) []*visit {
	targets, _ := appTargets(a.pass.Options.DeveloperURL) // One that was given has been validated.
	return checks.InParallel(targets, len(targets), func(t target) *visit { return t.visit(ctx, a.pass.Fetch) })
}

// crawlApp judges the first app-ads.txt that may be there. If none is, it judges the first place to look.
func (a *audit) crawlApp(visits []*visit) error {
	for _, v := range visits {
		c, err := newCrawl(a.pass, v)
		if err != nil {
			return err
		}
		if a.app == nil || a.app.nothingThere() && !c.absent() {
			a.app = c
		}
	}
	if a.app == nil {
		return nil
	}
	a.app.publisherIDs = publisherIDs(a.pass.Options.PublisherIDs)
	return a.app.judge()
}

// nothingThere reports whether the host has no file, or no server.
func (c *crawl) nothingThere() bool { return c.absent() || c.chain().Last().Failure.NoConnection() }
