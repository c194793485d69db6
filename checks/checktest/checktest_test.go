package checktest_test

import (
	"context"
	"testing"
	"testing/fstest"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/checktest"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
)

var ruleMissing = checks.Rule{
	ID: "humans.missing", Severity: checks.Warning, Basis: checks.BasisAdvice, Source: "https://humanstxt.org/",
	Owner: checks.OwnerDeveloper, Effort: checks.EffortMinutes,
}

func humansCheck() checks.Check {
	catalog := &fstest.MapFile{Data: []byte(`humans: {title: T, missing: {title: T, why: W, fix: F, detail: "D: {answer}"}}`)}
	return checks.Check{
		ID: "humans", Revision: 1, Rules: []checks.Rule{ruleMissing},
		Locales: fstest.MapFS{"en.yaml": catalog, "es.yaml": catalog, "ko.yaml": catalog},
		Run: func(ctx context.Context, pass *checks.Pass) error {
			response := pass.Fetch.Get(ctx, fetch.Request{URL: pass.Home.Origin + "/humans.txt"})
			if !response.OK() {
				pass.Report(ruleMissing.On(response.URL, msg.Arg("answer", checks.Describe(response))).At(checks.Cite(response)))
			}
			return pass.SetData(map[string]int64{"size": response.Size})
		},
	}
}

func TestSitesAreServedAndCompared(t *testing.T) {
	checktest.Complete(t, humansCheck(), checktest.Run(t, "testdata/*.txtar", humansCheck()))
}
