package adstxt

import (
	"context"
	"io"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/page"
)

// lint takes the crawl's last step alone, on a local file.
func lint(_ context.Context, pass *checks.Pass, name string, reader io.Reader) error {
	content, err := io.ReadAll(io.LimitReader(reader, maxFileBytes+1))
	if err != nil {
		return err
	}
	local := &visit{target: target{path: adsPath}}
	if strings.HasSuffix(strings.ToLower(name), appAdsPath[1:]) {
		local.path = appAdsPath
	}
	a := newAudit(pass, page.Ads{})
	a.root = &crawl{
		visit: local, pass: pass, id: local.path[1:], source: checks.Evidence{URL: name},
		file: parseFile(content, len(content) > maxFileBytes), publisherIDs: a.data.PublisherIDs, steps: newSteps(),
	}
	a.governing = a.root
	a.root.judgeContent()
	a.comparePartnerLines()

	pass.Summarize(a.root.steps[StepContent].text)
	pass.Note(msg.New("adstxt.note.local"))
	a.showContent()
	a.prepareDiff()
	return a.setData()
}
