package checks

import (
	"net/url"
	"slices"
	"strings"

	"github.com/audit/audit/checks/fetch"
)

// fetchView answers what an audit saw at a URL, under our own user agent.
type fetchView map[string]Fetch

func viewOf(result *Result) fetchView {
	view := make(fetchView, len(result.Fetches))
	for _, record := range result.Fetches {
		if record.UserAgent == "" {
			view[record.URL] = record
		}
	}
	return view
}

// final returns where the audit's request for the URL ended, after redirects.
func (v fetchView) final(rawURL string) (last Fetch, fetched bool) {
	for range maxHomeRedirects {
		target, err := fetch.ParseURL(rawURL)
		if err != nil {
			break
		}
		next, ok := v[target.String()]
		if !ok {
			break
		}
		last, fetched = next, true
		location, err := url.Parse(next.Location)
		if err != nil || next.Status/100 != 3 {
			break
		}
		rawURL = target.ResolveReference(location).String()
	}
	return last, fetched
}

// couldHaveFound reports whether the audit looked where the finding was, so that its absence means a fix.
func (v fetchView) couldHaveFound(section *Section, finding Finding) bool {
	if section.Status == StatusUnknown || section.Omitted[finding.Rule] > 0 {
		return false
	}
	for _, evidence := range finding.Evidence {
		if last, fetched := v.final(evidence.URL); fetched && last.response().Unseen() {
			return false
		}
	}
	return !slices.ContainsFunc(section.Gaps, func(gap Gap) bool { return v.inGap(gap, finding) })
}

func (v fetchView) inGap(gap Gap, finding Finding) bool {
	if gap.Unfetched && len(finding.Evidence) > 0 {
		if _, fetched := v.final(finding.Evidence[0].URL); fetched {
			return false
		}
	}
	return (gap.Rule == "" || gap.Rule == finding.Rule) &&
		(gap.Subject == "" || gap.Subject == finding.Subject) &&
		(gap.URL == "" || slices.ContainsFunc(finding.Evidence, func(e Evidence) bool { return strings.HasPrefix(e.URL, gap.URL) }))
}

// sameContent reports whether nothing shows that the site changed at the evidence's URLs.
func (v fetchView) sameContent(later fetchView, evidence []Evidence) bool {
	return !slices.ContainsFunc(evidence, func(e Evidence) bool {
		before, _ := v.final(e.URL)
		after, _ := later.final(e.URL)
		return before.Status != after.Status || before.Status/100 == 2 && before.SHA256 != after.SHA256
	})
}
